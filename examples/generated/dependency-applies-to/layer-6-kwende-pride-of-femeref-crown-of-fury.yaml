title: 'dependency:applies_to, layer 6: Kwende, Pride of Femeref, Crown of Fury'
note: In layer 6, Kwende, Pride of Femeref waits for Crown of Fury, which changes what it applies 
  to, so Scathe Zombies has double strike.
board:
  - Scathe Zombies
  - Kwende, Pride of Femeref
  - {card: Crown of Fury, attached_to: Scathe Zombies}
expect:
  objects:
    Scathe Zombies:
      name: Scathe Zombies
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Zombie]
      colors: [B]
      power: 3
      toughness: 2
      keywords: [double strike, first strike]
      mana: []
      abilities_from: [Crown of Fury, 'Kwende, Pride of Femeref']
    Kwende, Pride of Femeref:
      name: Kwende, Pride of Femeref
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Human, Knight]
      colors: [W]
      power: 2
      toughness: 2
      keywords: [double strike]
      mana: []
      abilities_from: ['Kwende, Pride of Femeref']
    Crown of Fury:
      name: Crown of Fury
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [R]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Crown of Fury]
  depends:
    - {effect: 'Kwende, Pride of Femeref', depends_on: Crown of Fury, because: applies_to, layer: '6'}
  order:
    '6': [Crown of Fury, 'Kwende, Pride of Femeref']
    7c: [Crown of Fury]
  loops: []
  never_applied: []
  dies: []
