title: "The bonus of the Aura changes with the number of lands"
source: "Official ruling on Armored Ascension, 2009-10-01"
note: "A static ability is never locked in (611.3a)."
for:
  X:
    cards: ["Armored Ascension", "Quag Sickness"]
board:
  - {card: Colossal Dreadmaw, id: V}
  - Scrubland
  - {card: X, attached_to: V}
  - {card: Godless Shrine, id: L}
  - {card: Plains}
  - {card: Swamp}
  - {leaves: L}
  - {card: Colossal Dreadmaw, id: Ref}
  - {card: X, id: Late, attached_to: Ref}
expect:
  objects: {V: {power: {as: {object: Ref}}, toughness: {as: {object: Ref}}}}
  order: {"7c": [X, Late]}
only_understood: true
