title: A creature that makes itself a Warrior loses other creature types, and keeps card types and supertypes
source: Official ruling on Ascendant Spirit, 2021-02-05
note: Only the creature types are set (205.1a).
for:
  X:
    cards: ["Ascendant Spirit", "Warden of the First Tree"]
board: [X, {effect: Target creature becomes a Vampire in addition to its other types until end of turn., id: Bite, targets: [X]}, {resolve: Liquimetal Coating, targets: [X]}, {card: "On Serra's Wings", attached_to: X}, {resolve: X, option: 1}]
expect: {objects: {X: {subtypes: {as: printed, has: [Warrior]}, types: [Artifact, Creature], supertypes: {as: printed, has: [Legendary]}}}}
only_understood: true
