title: 'reorder, layer 4: Hivestone, Keranos, God of Storms, Bello, Bard of the Brambles'
note: In layer 4, once Keranos, God of Storms has applied, Hivestone comes to depend on Bello, Bard 
  of the Brambles, so Keranos, God of Storms has the subtype Sliver.
board: [Hivestone, 'Keranos, God of Storms', 'Bello, Bard of the Brambles']
expect:
  objects:
    Hivestone:
      name: Hivestone
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: []
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Hivestone]
    Keranos, God of Storms:
      name: Keranos, God of Storms
      controller: you
      supertypes: [Legendary]
      types: [Enchantment, Creature]
      subtypes: [Elemental, Sliver]
      colors: [U, R]
      power: 4
      toughness: 4
      keywords: [indestructible, haste]
      mana: []
      abilities_from: ['Bello, Bard of the Brambles', 'Keranos, God of Storms']
    Bello, Bard of the Brambles:
      name: Bello, Bard of the Brambles
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Raccoon, Bard, Sliver]
      colors: [R, G]
      power: 3
      toughness: 3
      keywords: []
      mana: []
      abilities_from: ['Bello, Bard of the Brambles']
  depends:
    - {effect: Hivestone, depends_on: 'Keranos, God of Storms', because: applies_to, layer: '4'}
    - {effect: Hivestone, depends_on: 'Bello, Bard of the Brambles', because: applies_to, layer: '4'}
  order:
    '4': ['Keranos, God of Storms', 'Bello, Bard of the Brambles', Hivestone]
    '6': ['Bello, Bard of the Brambles']
    7b: ['Bello, Bard of the Brambles']
  loops: []
  never_applied: []
  dies: []
