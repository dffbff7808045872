title: 'bystander, layer 7a: Swampbenders'
note: In layer 7a, Forest has no effect, yet because it is there Swampbenders is 1/1, not 0/0.
board: [Forest, Swampbenders]
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Land]
      subtypes: [Forest, Swamp]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [B, G]
      abilities_from: []
    Swampbenders:
      name: Swampbenders
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Human, Druid, Ally]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: []
      abilities_from: [Swampbenders]
  depends: []
  order:
    '4': [Swampbenders]
    7a: [Swampbenders]
  loops: []
  never_applied: []
  dies: []
