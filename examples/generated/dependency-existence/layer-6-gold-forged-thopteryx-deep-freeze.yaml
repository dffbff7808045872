title: 'dependency:existence, layer 6: Gold-Forged Thopteryx, Deep Freeze'
note: In layer 6, Gold-Forged Thopteryx waits for Deep Freeze, which changes whether it exists, so 
  Caelorna, Coral Tyrant lacks ward.
board:
  - Caelorna, Coral Tyrant
  - Gold-Forged Thopteryx
  - {card: Deep Freeze, attached_to: Gold-Forged Thopteryx}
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
      subtypes: [Dinosaur, Thopter, Wall]
      colors: [W, U]
      power: 0
      toughness: 4
      keywords: [defender]
      mana: []
      abilities_from: [Deep Freeze]
    Deep Freeze:
      name: Deep Freeze
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Deep Freeze]
  depends:
    - {effect: Gold-Forged Thopteryx, depends_on: Deep Freeze, because: existence, layer: '6'}
  order:
    '4': [Deep Freeze]
    '5': [Deep Freeze]
    '6': [Deep Freeze]
    7b: [Deep Freeze]
  loops: []
  never_applied: [Gold-Forged Thopteryx]
  dies: []
