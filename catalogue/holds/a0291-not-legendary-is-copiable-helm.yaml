title: The copy is not legendary, nor is a copy of it, so the legend rule takes none of them
source: Official ruling on Helm of the Host, 2018-04-27
note: The exception is a copiable value (707.9b), and the legend rule needs two legendary permanents (704.5j).
for:
  X:
    cards: [Helm of the Host]
  Y:
    cards: ['Isamaru, Hound of Konda', 'Karn, Silver Golem', Mistform Ultimus]
board:
- Y
- {card: Y, id: Copy, token: true, copy_of: Y, created_by: X}
- {card: Clone, copy_of: Copy}
expect:
  objects:
    Copy:
      name: Y
      supertypes: []
    Clone:
      name: Y
      supertypes: []
  settled:
    dies: []
only_understood: true
