title: "An animated land keeps its name, types, supertypes and abilities"
source: "Official ruling on Hydroform, 2013-01-24"
note: "An effect that says that it is still a land keeps all earlier types (205.1b), and takes no ability away."
for:
  X:
    cards: ["Hydroform", "Ignition Team"]
  Y: {cards: ["Snow-Covered Forest", "Dryad Arbor", "Darksteel Citadel", "Urza's Tower", "Pendelhaven"]}
board:
  - Y
  - {resolve: X, id: E, targets: [Y]}
expect:
  objects: {Y: {name: {as: printed}, supertypes: {as: printed}, types: {as: printed, has: [Creature]}, subtypes: {as: printed, has: [Elemental]}, mana: {as: {without: E}}}}
only_understood: true
