title: "dependency:applies_to, layer 6: Kwende, Pride of Femeref, Asha's Favor"
note: In layer 6, Kwende, Pride of Femeref waits for Asha's Favor, which changes what it applies to,
  so Scathe Zombies has double strike.
board:
  - Scathe Zombies
  - Kwende, Pride of Femeref
  - {card: Asha's Favor, attached_to: Scathe Zombies}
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
      keywords: [double strike, flying, first strike, vigilance]
      mana: []
      abilities_from: [Asha's Favor, 'Kwende, Pride of Femeref']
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
    Asha's Favor:
      name: Asha's Favor
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [W]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Asha's Favor]
  depends:
    - {effect: 'Kwende, Pride of Femeref', depends_on: Asha's Favor, because: applies_to, layer: '6'}
  order:
    '6': [Asha's Favor, 'Kwende, Pride of Femeref']
  loops: []
  never_applied: []
  dies: []
