title: 'reorder, layer 4: Kudo, King Among Bears, Keranos, God of Storms, Luxior and Shadowspear'
note: In layer 4, once Keranos, God of Storms has applied, Kudo, King Among Bears comes to depend on
  Luxior and Shadowspear, so Keranos, God of Storms has the subtype Bear.
board:
  - Kudo, King Among Bears
  - Keranos, God of Storms
  - {card: Luxior and Shadowspear, attached_to: 'Keranos, God of Storms'}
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
      keywords: []
      mana: []
      abilities_from: ['Kudo, King Among Bears']
    Keranos, God of Storms:
      name: Keranos, God of Storms
      controller: you
      supertypes: [Legendary]
      types: [Enchantment, Creature]
      subtypes: [Bear]
      colors: [U, R]
      power: 2
      toughness: 2
      keywords: [indestructible, trample, lifelink]
      mana: []
      abilities_from: ['Keranos, God of Storms', Luxior and Shadowspear]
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
    - {effect: 'Kudo, King Among Bears', depends_on: 'Keranos, God of Storms', because: applies_to, 
        layer: '4'}
    - {effect: 'Kudo, King Among Bears', depends_on: Luxior and Shadowspear, because: applies_to, 
        layer: '4'}
  order:
    '4': ['Keranos, God of Storms', Luxior and Shadowspear, 'Kudo, King Among Bears']
    '6': [Luxior and Shadowspear]
    7b: ['Kudo, King Among Bears']
    7c: [Luxior and Shadowspear]
  loops: []
  never_applied: []
  dies: []
