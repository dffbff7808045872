title: Godhead of Awe sets the size of a creature and leaves its abilities
source: Official ruling on Godhead of Awe, 2008-05-01
note: Its effect is in layer 7b only (613.4b).
for:
  X:
    cards: ["Godhead of Awe"]
  Y:
    types: ["Creature"]
    legal: "pauper"
board: [Y, {card: X, controller: opponent}]
given: {objects: {Y: {types: {has: [Creature]}}}}
expect: {objects: {Y: {base_power: 1, base_toughness: 1, abilities: {as: {without: X}}}}}
only_understood: true
