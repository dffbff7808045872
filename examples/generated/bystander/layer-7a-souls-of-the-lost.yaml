title: 'bystander, layer 7a: Souls of the Lost'
note: In layer 7a, Forest has no effect, yet because it is there Souls of the Lost is 1/2, not 0/1.
board:
  - {card: Forest, zone: graveyard}
  - Souls of the Lost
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
    Souls of the Lost:
      name: Souls of the Lost
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Spirit]
      colors: [B]
      power: 1
      toughness: 2
      keywords: []
      mana: []
      abilities_from: [Souls of the Lost]
  depends: []
  order:
    7a: [Souls of the Lost]
  loops: []
  never_applied: []
  dies: []
