title: Animating a land that is already a creature overrides an earlier effect that set the size, and yields to a later one
source: Official ruling on Nissa of Shadowed Boughs, 2020-09-25
note: Effects that set power and toughness apply in layer 7b in timestamp order (613.4b, 613.7).
for:
  X:
    cards: [Nissa of Shadowed Boughs, 'Obuun, Mul Daya Ancestor']
  Y:
    cards: [Dryad Arbor]
board:
- X
- {card: Y}
- {card: Dryad Arbor}
- {card: Almost Perfect, id: Earlier, attached_to: Y}
- resolve: X
  id: First
  targets: [Y]
- resolve: X
  id: Again
  targets: [Dryad Arbor]
- {card: Almost Perfect, id: Later, attached_to: Dryad Arbor}
expect:
  objects:
    Y:
      base_power:
        as: {without: Earlier}
      base_toughness:
        as: {without: Earlier}
    Dryad Arbor: {base_power: 9, base_toughness: 10}
only_understood: true
