title: A one-shot penalty for opposing creatures misses those that arrive later in the turn
source: Official ruling on Massacre Wurm, 2020-06-23
note: The affected set is fixed as the effect begins (611.2c).
for:
  X:
    cards: ["Massacre Wurm", "Plague Mare", "Suffocating Fumes", "Vedalken Humiliator"]
board: [{card: Sol Ring, count: 3}, {card: Serra Angel, id: Early, controller: opponent}, {card: Serra Angel, id: Stolen, controller: you}, {resolve: X}, {card: Serra Angel, id: Late, controller: opponent}, {card: Control Magic, controller: opponent, attached_to: Stolen}]
expect: {objects: {Early: {power: {at_most: 3}}, Late: {power: {as: printed}, toughness: {as: printed}, abilities: {as: printed}}, Stolen: {power: {as: printed}, toughness: {as: printed}, abilities: {as: printed}}}}
only_understood: true
