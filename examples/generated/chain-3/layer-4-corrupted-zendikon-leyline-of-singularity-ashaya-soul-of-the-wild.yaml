title: 'chain:3, layer 4: Corrupted Zendikon, Leyline of Singularity, Ashaya, Soul of the Wild'
note: In layer 4, Leyline of Singularity depends on Ashaya, Soul of the Wild, which depends on 
  Corrupted Zendikon.
board:
  - Forest
  - {card: Corrupted Zendikon, attached_to: Forest}
  - Leyline of Singularity
  - Ashaya, Soul of the Wild
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Forest, Ooze]
      colors: [B]
      power: 3
      toughness: 3
      keywords: []
      mana: [G]
      abilities_from: []
    Corrupted Zendikon:
      name: Corrupted Zendikon
      controller: you
      supertypes: [Legendary]
      types: [Enchantment]
      subtypes: [Aura]
      colors: [B]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Corrupted Zendikon]
    Leyline of Singularity:
      name: Leyline of Singularity
      controller: you
      supertypes: [Legendary]
      types: [Enchantment]
      subtypes: []
      colors: [U]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Leyline of Singularity]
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
    - {effect: Leyline of Singularity, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, 
        layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Corrupted Zendikon, because: applies_to, 
        layer: '4'}
  order:
    '4': [Corrupted Zendikon, 'Ashaya, Soul of the Wild', Leyline of Singularity]
    '5': [Corrupted Zendikon]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Corrupted Zendikon]
  loops: []
  never_applied: []
  dies: []
