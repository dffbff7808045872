title: The copy is not legendary, nor is a copy of it, so the legend rule takes none of them
source: Official ruling on Spark Double, 2019-05-03
note: The exception is a copiable value (707.9b), and the legend rule needs two legendary permanents (704.5j).
for:
  X:
    cards: [Spark Double]
  Y:
    cards: ['Isamaru, Hound of Konda', 'Karn, Silver Golem', Mistform Ultimus]
board:
- Y
- card: X
  copy_of: Y
  counters: {+1/+1: 1}
- {card: Clone, copy_of: X}
expect:
  objects:
    X:
      name: Y
      supertypes: []
    Clone:
      name: Y
      supertypes: []
  settled:
    dies: []
only_understood: true
