title: 'chain:2, layer 6: Sensor Splicer, Eaten by Piranhas'
note: In layer 6, Sensor Splicer depends on Eaten by Piranhas.
board:
  - Sensor Splicer
  - {card: Eaten by Piranhas, attached_to: Sensor Splicer}
expect:
  objects:
    Sensor Splicer:
      name: Sensor Splicer
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Skeleton]
      colors: [B]
      power: 1
      toughness: 1
      keywords: []
      mana: []
      abilities: []
    Eaten by Piranhas:
      name: Eaten by Piranhas
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [flash, enchant]
      mana: []
      abilities_from: [Eaten by Piranhas]
  depends:
    - {effect: Sensor Splicer, depends_on: Eaten by Piranhas, because: existence, layer: '6'}
  order:
    '4': [Eaten by Piranhas]
    '5': [Eaten by Piranhas]
    '6': [Eaten by Piranhas]
    7b: [Eaten by Piranhas]
  loops: []
  never_applied: [Sensor Splicer]
  dies: []
