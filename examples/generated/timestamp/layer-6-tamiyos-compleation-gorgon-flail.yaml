title: "timestamp, layer 6: Tamiyo's Compleation, Gorgon Flail"
note: In layer 6, timestamps put Tamiyo's Compleation before Gorgon Flail, so Ancient Carp has 
  deathtouch.
board:
  - Ancient Carp
  - {card: Tamiyo's Compleation, attached_to: Ancient Carp}
  - {card: Gorgon Flail, attached_to: Ancient Carp}
expect:
  objects:
    Ancient Carp:
      name: Ancient Carp
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Fish]
      colors: [U]
      power: 3
      toughness: 6
      keywords: [deathtouch]
      mana: []
      abilities_from: [Gorgon Flail]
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
    Gorgon Flail:
      name: Gorgon Flail
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: []
      power: null
      toughness: null
      keywords: [equip]
      mana: []
      abilities_from: [Gorgon Flail]
  depends: []
  order:
    '6': [Tamiyo's Compleation, Gorgon Flail]
    7c: [Gorgon Flail]
  loops: []
  never_applied: []
  dies: []
