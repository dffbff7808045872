title: A one-shot bonus for your creatures misses those that you get later in the turn
source: Official ruling on Arlinn Kord // Arlinn, Embraced by the Moon, 2016-04-08
note: The affected set is fixed as the effect begins (611.2c).
for:
  X:
    cards: ["Arlinn, Embraced by the Moon", "Chittering Host", "Dawnfeather Eagle", "Decimator of the Provinces", "Engineered Might", "Ethereal Guidance", "Inspiring Captain", "Nissa, Nature's Artisan", "Stromkirk Condemned", "Tenacity"]
board: [{card: Barony Vampire, id: Early, controller: you}, {card: Barony Vampire, id: Stolen, controller: opponent}, {resolve: X}, {card: Barony Vampire, id: Late, controller: you}, {card: Control Magic, controller: you, attached_to: Stolen}]
given: {objects: {Early: {power: {at_least: 4}}}}
expect: {objects: {Late: {power: {as: printed}, toughness: {as: printed}, abilities: {as: printed}}, Stolen: {power: {as: printed}, toughness: {as: printed}, abilities: {as: printed}}}}
only_understood: true
