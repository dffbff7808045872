title: 'differs:timestamps, layer 4: Ashaya, Soul of the Wild, Purphoros, Bronze-Blooded'
note: In layer 4, Purphoros, Bronze-Blooded applies where the reading "timestamps" takes Ashaya, 
  Soul of the Wild, so Purphoros, Bronze-Blooded lacks the type Land.
board: ['Ashaya, Soul of the Wild', 'Purphoros, Bronze-Blooded']
expect:
  objects:
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Elemental, Forest]
      colors: [G]
      power: 1
      toughness: 1
      keywords: [haste]
      mana: [G]
      abilities_from: ['Ashaya, Soul of the Wild', 'Purphoros, Bronze-Blooded']
    Purphoros, Bronze-Blooded:
      name: Purphoros, Bronze-Blooded
      controller: you
      supertypes: [Legendary]
      types: [Enchantment]
      subtypes: []
      colors: [R]
      power: null
      toughness: null
      keywords: [indestructible]
      mana: []
      abilities_from: ['Purphoros, Bronze-Blooded']
  depends:
    - {effect: 'Ashaya, Soul of the Wild', depends_on: 'Purphoros, Bronze-Blooded', because: 
        applies_to, layer: '4'}
  order:
    '4': ['Purphoros, Bronze-Blooded', 'Ashaya, Soul of the Wild']
    '6': ['Purphoros, Bronze-Blooded']
    7a: ['Ashaya, Soul of the Wild']
  loops: []
  never_applied: []
  dies: []
