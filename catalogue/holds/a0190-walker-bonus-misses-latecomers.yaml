title: A loyalty ability that boosts some of your creatures misses those that you get later
source: Official ruling on Chandra, Novice Pyromancer, 2019-07-12
note: The affected set is fixed as the effect begins (611.2c).
for:
  X:
    cards: ["Chandra, Novice Pyromancer", "Mu Yanling, Celestial Wind", "Serra the Benevolent"]
board: [{card: Air Elemental, id: Early, controller: you}, {card: Air Elemental, id: Stolen, controller: opponent}, {resolve: X}, {card: Air Elemental, id: Late, controller: you}, {card: Control Magic, controller: you, attached_to: Stolen}]
given: {objects: {Early: {power: {at_least: 5}}}}
expect: {objects: {Late: {power: {as: printed}, toughness: {as: printed}, abilities: {as: printed}}, Stolen: {power: {as: printed}, toughness: {as: printed}, abilities: {as: printed}}}}
only_understood: true
