title: An ability that boosts your creatures misses those that enter or are stolen afterwards
source: Official ruling on Angel of the Dawn, 2020-11-10
note: The affected set is fixed as the effect begins (611.2c).
for:
  X:
    cards: ["Angel of the Dawn", "Vraska, Scheming Gorgon"]
board: [{card: Grizzly Bears, id: Early, controller: you}, {card: Grizzly Bears, id: Stolen, controller: opponent}, {resolve: X}, {card: Grizzly Bears, id: Late, controller: you}, {card: Control Magic, controller: you, attached_to: Stolen}]
given: {objects: {Early: {power: {at_least: 3}}}}
expect: {objects: {Late: {power: {as: printed}, toughness: {as: printed}, abilities: {as: printed}}, Stolen: {power: {as: printed}, toughness: {as: printed}, abilities: {as: printed}}}}
only_understood: true
