title: 'bystander, layer 7a: Consuming Aberration'
note: In layer 7a, Forest has no effect, yet because it is there Consuming Aberration is 1/1, not 
  0/0.
board:
  - {card: Forest, zone: graveyard}
  - {card: Consuming Aberration, controller: opponent}
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Land]
      subtypes: [Forest]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [G]
      abilities_from: []
    Consuming Aberration:
      name: Consuming Aberration
      controller: opponent
      supertypes: []
      types: [Creature]
      subtypes: [Horror]
      colors: [U, B]
      power: 1
      toughness: 1
      keywords: []
      mana: []
      abilities_from: [Consuming Aberration]
  depends: []
  order:
    7a: [Consuming Aberration]
  loops: []
  never_applied: []
  dies: []
