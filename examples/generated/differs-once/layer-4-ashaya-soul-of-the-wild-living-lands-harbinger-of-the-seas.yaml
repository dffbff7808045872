title: 'differs:once, layer 4: Ashaya, Soul of the Wild, Living Lands, Harbinger of the Seas'
note: In layer 4, Harbinger of the Seas applies where the reading "once" takes Living Lands, so 
  Ashaya, Soul of the Wild is 0/0, not 1/1.
board: ['Ashaya, Soul of the Wild', Living Lands, Harbinger of the Seas]
expect:
  objects:
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Elemental, Island]
      colors: [G]
      power: 0
      toughness: 0
      keywords: []
      mana: [U]
      abilities_from: []
    Living Lands:
      name: Living Lands
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Living Lands]
    Harbinger of the Seas:
      name: Harbinger of the Seas
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Merfolk, Wizard, Island]
      colors: [U]
      power: 2
      toughness: 2
      keywords: []
      mana: [U]
      abilities_from: []
  depends:
    - {effect: Living Lands, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
    - {effect: Harbinger of the Seas, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, 
        layer: '4'}
    - {effect: Living Lands, depends_on: Harbinger of the Seas, because: applies_to, layer: '4'}
  order:
    '4': ['Ashaya, Soul of the Wild', Harbinger of the Seas, Living Lands]
    7b: [Living Lands]
  loops: []
  never_applied: ['Ashaya, Soul of the Wild']
  dies: ['Ashaya, Soul of the Wild']
