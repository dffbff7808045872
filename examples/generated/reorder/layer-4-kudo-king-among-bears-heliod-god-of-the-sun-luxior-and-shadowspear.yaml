title: 'reorder, layer 4: Kudo, King Among Bears, Heliod, God of the Sun, Luxior and Shadowspear'
note: In layer 4, once Heliod, God of the Sun has applied, Kudo, King Among Bears comes to depend on
  Luxior and Shadowspear, so Heliod, God of the Sun has the subtype Bear.
board:
  - Kudo, King Among Bears
  - Heliod, God of the Sun
  - {card: Luxior and Shadowspear, attached_to: 'Heliod, God of the Sun'}
expect:
  objects:
    Kudo, King Among Bears:
      name: Kudo, King Among Bears
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Bear]
      colors: [W, G]
      power: 2
      toughness: 2
      keywords: [vigilance]
      mana: []
      abilities_from: ['Heliod, God of the Sun', 'Kudo, King Among Bears']
    Heliod, God of the Sun:
      name: Heliod, God of the Sun
      controller: you
      supertypes: [Legendary]
      types: [Enchantment, Creature]
      subtypes: [Bear]
      colors: [W]
      power: 2
      toughness: 2
      keywords: [indestructible, trample, lifelink]
      mana: []
      abilities_from: ['Heliod, God of the Sun', Luxior and Shadowspear]
    Luxior and Shadowspear:
      name: Luxior and Shadowspear
      controller: you
      supertypes: [Legendary]
      types: [Artifact]
      subtypes: [Equipment]
      colors: []
      power: null
      toughness: null
      keywords: [equip]
      mana: []
      abilities_from: [Luxior and Shadowspear]
  depends:
    - {effect: 'Kudo, King Among Bears', depends_on: 'Heliod, God of the Sun', because: applies_to, 
        layer: '4'}
    - {effect: 'Kudo, King Among Bears', depends_on: Luxior and Shadowspear, because: applies_to, 
        layer: '4'}
  order:
    '4': ['Heliod, God of the Sun', Luxior and Shadowspear, 'Kudo, King Among Bears']
    '6': ['Heliod, God of the Sun', Luxior and Shadowspear]
    7b: ['Kudo, King Among Bears']
    7c: [Luxior and Shadowspear]
  loops: []
  never_applied: []
  dies: []
