title: "differs:once, layer 6: Frondland Felidar, Witness Protection, Cathar's Call"
note: In layer 6, Cathar's Call applies where the reading "once" takes Frondland Felidar, so Alpine 
  Watchdog has an ability from Frondland Felidar.
board:
  - Alpine Watchdog
  - Frondland Felidar
  - {card: Witness Protection, attached_to: Alpine Watchdog}
  - {card: Cathar's Call, attached_to: Alpine Watchdog}
expect:
  objects:
    Alpine Watchdog:
      name: Legitimate Businessperson
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Citizen]
      colors: [W, G]
      power: 1
      toughness: 1
      keywords: [vigilance]
      mana: []
      abilities_from: [Cathar's Call, Frondland Felidar]
    Frondland Felidar:
      name: Frondland Felidar
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Cat, Beast]
      colors: [W, G]
      power: 3
      toughness: 5
      keywords: [vigilance]
      mana: []
      abilities_from: [Frondland Felidar]
    Witness Protection:
      name: Witness Protection
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Witness Protection]
    Cathar's Call:
      name: Cathar's Call
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [W]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Cathar's Call]
  depends:
    - {effect: Frondland Felidar, depends_on: Witness Protection, because: applies_to, layer: '6'}
    - {effect: Frondland Felidar, depends_on: Cathar's Call, because: applies_to, layer: '6'}
  order:
    '3': [Witness Protection]
    '4': [Witness Protection]
    '5': [Witness Protection]
    '6': [Witness Protection, Cathar's Call, Frondland Felidar]
    7b: [Witness Protection]
  loops: []
  never_applied: []
  dies: []
