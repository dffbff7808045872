title: 'chain:3, layer 4: Corrupted Zendikon, Life and Limb, Ashaya, Soul of the Wild'
note: In layer 4, Life and Limb depends on Ashaya, Soul of the Wild, which depends on Corrupted 
  Zendikon.
board:
  - Mountain
  - {card: Corrupted Zendikon, attached_to: Mountain}
  - Life and Limb
  - Ashaya, Soul of the Wild
expect:
  objects:
    Mountain:
      name: Mountain
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Mountain, Forest, Ooze, Saproling]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [R, G]
      abilities_from: []
    Corrupted Zendikon:
      name: Corrupted Zendikon
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [B]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Corrupted Zendikon]
    Life and Limb:
      name: Life and Limb
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Life and Limb]
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Elemental, Forest, Saproling]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: ['Ashaya, Soul of the Wild']
  depends:
    - {effect: Life and Limb, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Corrupted Zendikon, because: applies_to, 
        layer: '4'}
  order:
    '4': [Corrupted Zendikon, 'Ashaya, Soul of the Wild', Life and Limb]
    '5': [Corrupted Zendikon, Life and Limb]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Corrupted Zendikon, Life and Limb]
  loops: []
  never_applied: []
  dies: []
