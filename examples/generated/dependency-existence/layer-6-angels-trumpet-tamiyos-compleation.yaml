title: "dependency:existence, layer 6: Angel's Trumpet, Tamiyo's Compleation"
note: In layer 6, Angel's Trumpet waits for Tamiyo's Compleation, which changes whether it exists, 
  so Aegis Turtle lacks vigilance.
board:
  - Aegis Turtle
  - Angel's Trumpet
  - {card: Tamiyo's Compleation, attached_to: Angel's Trumpet}
expect:
  objects:
    Aegis Turtle:
      name: Aegis Turtle
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Turtle]
      colors: [U]
      power: 0
      toughness: 5
      keywords: []
      mana: []
      abilities: []
    Angel's Trumpet:
      name: Angel's Trumpet
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: []
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities: []
    Tamiyo's Compleation:
      name: Tamiyo's Compleation
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [flash, enchant]
      mana: []
      abilities_from: [Tamiyo's Compleation]
  depends:
    - {effect: Angel's Trumpet, depends_on: Tamiyo's Compleation, because: existence, layer: '6'}
  order:
    '6': [Tamiyo's Compleation]
  loops: []
  never_applied: [Angel's Trumpet]
  dies: []
