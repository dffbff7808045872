title: 'chain:3, layer 4: Rakdos Keyrune, Ambush Commander, Ashaya, Soul of the Wild'
note: In layer 4, Ambush Commander depends on Ashaya, Soul of the Wild, which depends on Rakdos 
  Keyrune ability.
board:
  - Rakdos Keyrune
  - {resolve: Rakdos Keyrune, id: Rakdos Keyrune ability}
  - Ambush Commander
  - Ashaya, Soul of the Wild
expect:
  objects:
    Rakdos Keyrune:
      name: Rakdos Keyrune
      controller: you
      supertypes: []
      types: [Artifact, Land, Creature]
      subtypes: [Forest, Devil, Elf]
      colors: [G]
      power: 1
      toughness: 1
      keywords: [first strike]
      mana: [B, R, G]
      abilities_from: [Rakdos Keyrune]
    Ambush Commander:
      name: Ambush Commander
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Elf, Forest]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: [Ambush Commander]
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Elemental, Forest, Elf]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: ['Ashaya, Soul of the Wild']
  depends:
    - {effect: Ambush Commander, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Rakdos Keyrune ability, because: applies_to, 
        layer: '4'}
  order:
    '4': [Rakdos Keyrune ability, 'Ashaya, Soul of the Wild', Ambush Commander]
    '5': [Rakdos Keyrune ability, Ambush Commander]
    '6': [Rakdos Keyrune ability]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Rakdos Keyrune ability, Ambush Commander]
  loops: []
  never_applied: []
  dies: []
