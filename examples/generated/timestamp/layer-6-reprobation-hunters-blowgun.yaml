title: "timestamp, layer 6: Reprobation, Hunter's Blowgun"
note: In layer 6, timestamps put Reprobation before Hunter's Blowgun, so Dutiful Servants has 
  deathtouch.
board:
  - Dutiful Servants
  - {card: Reprobation, attached_to: Dutiful Servants}
  - {card: Hunter's Blowgun, attached_to: Dutiful Servants}
expect:
  objects:
    Dutiful Servants:
      name: Dutiful Servants
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Coward]
      colors: [W]
      power: 1
      toughness: 2
      keywords: [deathtouch]
      mana: []
      abilities_from: [Hunter's Blowgun]
    Reprobation:
      name: Reprobation
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [W]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Reprobation]
    Hunter's Blowgun:
      name: Hunter's Blowgun
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: []
      power: null
      toughness: null
      keywords: [equip]
      mana: []
      abilities_from: [Hunter's Blowgun]
  depends: []
  order:
    '4': [Reprobation]
    '6': [Reprobation, Hunter's Blowgun, Hunter's Blowgun]
    7b: [Reprobation]
    7c: [Hunter's Blowgun]
  loops: []
  never_applied: []
  dies: []
