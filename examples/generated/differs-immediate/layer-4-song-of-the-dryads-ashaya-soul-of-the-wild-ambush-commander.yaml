title: 'differs:immediate, layer 4: Song of the Dryads, Ashaya, Soul of the Wild, Ambush Commander'
note: In layer 4, Ashaya, Soul of the Wild applies where the reading "immediate" takes Ambush 
  Commander, so Ashaya, Soul of the Wild has the subtype Elf.
board:
  - Island
  - {card: Song of the Dryads, attached_to: Island}
  - Ashaya, Soul of the Wild
  - Ambush Commander
expect:
  objects:
    Island:
      name: Island
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Forest, Elf]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: []
    Song of the Dryads:
      name: Song of the Dryads
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [G]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Song of the Dryads]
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
  depends:
    - {effect: Ambush Commander, depends_on: Song of the Dryads, because: applies_to, layer: '4'}
    - {effect: Ambush Commander, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Ambush Commander, because: applies_to, layer: '4'}
  order:
    '4': [Song of the Dryads, 'Ashaya, Soul of the Wild', Ambush Commander]
    '5': [Song of the Dryads, Ambush Commander]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Ambush Commander]
  loops:
    - [Ambush Commander, 'Ashaya, Soul of the Wild']
  never_applied: []
  dies: []
