title: "chain:2, layer 6: Frondland Felidar, Forebear's Blade"
note: In layer 6, Frondland Felidar depends on Forebear's Blade.
board:
  - Barony Vampire
  - Frondland Felidar
  - {card: Forebear's Blade, attached_to: Barony Vampire}
expect:
  objects:
    Barony Vampire:
      name: Barony Vampire
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Vampire]
      colors: [B]
      power: 6
      toughness: 2
      keywords: [vigilance, trample]
      mana: []
      abilities_from: [Forebear's Blade, Frondland Felidar]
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
    Forebear's Blade:
      name: Forebear's Blade
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: []
      power: null
      toughness: null
      keywords: [equip]
      mana: []
      abilities_from: [Forebear's Blade]
  depends:
    - {effect: Frondland Felidar, depends_on: Forebear's Blade, because: applies_to, layer: '6'}
  order:
    '6': [Forebear's Blade, Frondland Felidar]
    7c: [Forebear's Blade]
  loops: []
  never_applied: []
  dies: []
