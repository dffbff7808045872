title: "Curse is an enchantment type, which a changeling does not have"
source: "Official ruling on Curse of Chaos, 2013-10-17"
note: "Curse is listed among the enchantment types (205.3h); changeling gives only creature types (702.73a)."
for:
  X:
    cards: ["Curse of Chaos", "Curse of Inertia", "Curse of Predation", "Curse of Shallow Graves", "Curse of the Forsaken"]
board:
  - {card: X, attached_to: opponent}
  - Changeling Outcast
expect:
  objects: {X: {types: [Enchantment], subtypes: [Aura, Curse]}, Changeling Outcast: {subtypes: {has: [Goat], lacks: [Curse]}}}
only_understood: true
