title: "chain:3, layer 4: Rakdos Keyrune, Titania's Song, Ashaya, Soul of the Wild"
note: In layer 4, Ashaya, Soul of the Wild depends on Titania's Song, which depends on Rakdos 
  Keyrune ability.
board:
  - Rakdos Keyrune
  - {resolve: Rakdos Keyrune, id: Rakdos Keyrune ability}
  - Titania's Song
  - Ashaya, Soul of the Wild
expect:
  objects:
    Rakdos Keyrune:
      name: Rakdos Keyrune
      controller: you
      supertypes: []
      types: [Artifact, Land, Creature]
      subtypes: [Forest, Devil]
      colors: [B, R]
      power: 3
      toughness: 1
      keywords: [first strike]
      mana: [B, R, G]
      abilities_from: [Rakdos Keyrune]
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
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Elemental, Forest]
      colors: [G]
      power: 2
      toughness: 2
      keywords: []
      mana: [G]
      abilities_from: ['Ashaya, Soul of the Wild']
  depends:
    - {effect: Titania's Song, depends_on: Rakdos Keyrune ability, because: applies_to, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Rakdos Keyrune ability, because: applies_to, 
        layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Titania's Song, because: applies_to, layer: '4'}
  order:
    '4': [Rakdos Keyrune ability, Titania's Song, 'Ashaya, Soul of the Wild']
    '5': [Rakdos Keyrune ability]
    '6': [Rakdos Keyrune ability, Titania's Song]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Rakdos Keyrune ability, Titania's Song]
  loops: []
  never_applied: []
  dies: []
