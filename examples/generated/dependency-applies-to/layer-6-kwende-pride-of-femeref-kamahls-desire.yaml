title: "dependency:applies_to, layer 6: Kwende, Pride of Femeref, Kamahl's Desire"
note: In layer 6, Kwende, Pride of Femeref waits for Kamahl's Desire, which changes what it applies 
  to, so Scathe Zombies has double strike.
board:
  - Scathe Zombies
  - Kwende, Pride of Femeref
  - {card: Kamahl's Desire, attached_to: Scathe Zombies}
expect:
  objects:
    Scathe Zombies:
      name: Scathe Zombies
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Zombie]
      colors: [B]
      power: 2
      toughness: 2
      keywords: [double strike, first strike]
      mana: []
      abilities_from: [Kamahl's Desire, 'Kwende, Pride of Femeref']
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
    Kamahl's Desire:
      name: Kamahl's Desire
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [R]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Kamahl's Desire]
  depends:
    - {effect: 'Kwende, Pride of Femeref', depends_on: Kamahl's Desire, because: applies_to, layer: '6'}
  order:
    '6': [Kamahl's Desire, 'Kwende, Pride of Femeref']
    7c: [Kamahl's Desire]
  loops: []
  never_applied: []
  dies: []
