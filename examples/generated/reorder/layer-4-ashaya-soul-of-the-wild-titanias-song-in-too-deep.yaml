title: "reorder, layer 4: Ashaya, Soul of the Wild, Titania's Song, In Too Deep"
note: In layer 4, once In Too Deep has applied, Ashaya, Soul of the Wild comes to depend on 
  Titania's Song, so Ashaya, Soul of the Wild has the type Land.
board:
  - Ashaya, Soul of the Wild
  - Titania's Song
  - {card: In Too Deep, attached_to: 'Ashaya, Soul of the Wild'}
expect:
  objects:
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Artifact, Land, Creature]
      subtypes: [Clue, Forest]
      colors: []
      power: 5
      toughness: 5
      keywords: []
      mana: []
      abilities_from: [In Too Deep]
    Titania's Song:
      name: Titania's Song
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Titania's Song]
    In Too Deep:
      name: In Too Deep
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [split second, enchant]
      mana: []
      abilities_from: [In Too Deep]
  depends:
    - {effect: 'Ashaya, Soul of the Wild', depends_on: In Too Deep, because: applies_to, layer: '4'}
    - {effect: Titania's Song, depends_on: In Too Deep, because: applies_to, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Titania's Song, because: applies_to, layer: '4'}
  order:
    '4': [In Too Deep, Titania's Song, 'Ashaya, Soul of the Wild']
    '5': [In Too Deep]
    '6': [Titania's Song, In Too Deep]
    7b: [Titania's Song]
  loops: []
  never_applied: ['Ashaya, Soul of the Wild']
  dies: []
