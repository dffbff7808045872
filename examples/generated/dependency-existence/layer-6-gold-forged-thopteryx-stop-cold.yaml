title: 'dependency:existence, layer 6: Gold-Forged Thopteryx, Stop Cold'
note: In layer 6, Gold-Forged Thopteryx waits for Stop Cold, which changes whether it exists, so 
  Caelorna, Coral Tyrant lacks ward.
board:
  - Caelorna, Coral Tyrant
  - Gold-Forged Thopteryx
  - {card: Stop Cold, attached_to: Gold-Forged Thopteryx}
expect:
  objects:
    Caelorna, Coral Tyrant:
      name: Caelorna, Coral Tyrant
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Octopus]
      colors: [U]
      power: 0
      toughness: 8
      keywords: []
      mana: []
      abilities: []
    Gold-Forged Thopteryx:
      name: Gold-Forged Thopteryx
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Dinosaur, Thopter]
      colors: [W, U]
      power: 1
      toughness: 3
      keywords: []
      mana: []
      abilities: []
    Stop Cold:
      name: Stop Cold
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [flash, enchant]
      mana: []
      abilities_from: [Stop Cold]
  depends:
    - {effect: Gold-Forged Thopteryx, depends_on: Stop Cold, because: existence, layer: '6'}
  order:
    '6': [Stop Cold]
  loops: []
  never_applied: [Gold-Forged Thopteryx]
  dies: []
