title: A spell that boosts your creatures misses those that enter or are stolen afterwards
source: Official ruling on Banners Raised, 2012-05-01
note: The affected set is fixed as the effect begins (611.2c).
for:
  X:
    cards: ["Banners Raised", "Predatory Rampage"]
board: [{card: Grizzly Bears, id: Early, controller: you}, {card: Grizzly Bears, id: Stolen, controller: opponent}, {resolve: X}, {card: Grizzly Bears, id: Late, controller: you}, {card: Control Magic, controller: you, attached_to: Stolen}]
expect: {objects: {Early: {power: {at_least: 3}}, Late: {power: {as: printed}, toughness: {as: printed}, abilities: {as: printed}}, Stolen: {power: {as: printed}, toughness: {as: printed}, abilities: {as: printed}}}}
only_understood: true
