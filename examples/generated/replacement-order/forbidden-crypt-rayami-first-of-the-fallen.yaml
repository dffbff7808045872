title: 'replacement-order: Forbidden Crypt, Rayami, First of the Fallen'
note: The affected player or controller picks the order (616.1). With Forbidden Crypt first, as 
  here, Rayami, First of the Fallen has no counters. With Rayami, First of the Fallen first, Rayami,
  First of the Fallen has 1 blood counter.
board: [Forbidden Crypt, 'Rayami, First of the Fallen']
plays:
  - cast: Asphyxiate
    targets: ['Rayami, First of the Fallen']
    order: [Forbidden Crypt, 'Rayami, First of the Fallen']
expect:
  legal: true
  objects:
    Forbidden Crypt:
      zone: battlefield
      controller: you
      types: [Enchantment]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Rayami, First of the Fallen: {zone: exile}
    Asphyxiate: {zone: exile}
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
