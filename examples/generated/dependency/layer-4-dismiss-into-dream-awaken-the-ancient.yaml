title: 'dependency, layer 4: Dismiss into Dream, Awaken the Ancient'
note: In layer 4, Dismiss into Dream waits for Awaken the Ancient, which changes what it applies to,
  so Mountain has the subtype Illusion.
board:
  - Mountain
  - {card: Dismiss into Dream, controller: opponent}
  - {card: Awaken the Ancient, attached_to: Mountain}
expect:
  objects:
    Mountain:
      name: Mountain
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Mountain, Giant, Illusion]
      colors: [R]
      power: 7
      toughness: 7
      keywords: [haste]
      mana: [R]
      abilities_from: [Awaken the Ancient, Dismiss into Dream]
    Dismiss into Dream:
      name: Dismiss into Dream
      controller: opponent
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [U]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Dismiss into Dream]
    Awaken the Ancient:
      name: Awaken the Ancient
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [R]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Awaken the Ancient]
  depends:
    - {effect: Dismiss into Dream, depends_on: Awaken the Ancient, because: applies_to, layer: '4'}
  order:
    '4': [Awaken the Ancient, Dismiss into Dream]
    '5': [Awaken the Ancient]
    '6': [Dismiss into Dream, Awaken the Ancient]
    7b: [Awaken the Ancient]
  loops: []
  never_applied: []
  dies: []
