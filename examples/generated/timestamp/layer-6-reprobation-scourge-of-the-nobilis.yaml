title: 'timestamp, layer 6: Reprobation, Scourge of the Nobilis'
note: In layer 6, timestamps put Reprobation before Scourge of the Nobilis, so Dutiful Servants has 
  lifelink.
board:
  - Dutiful Servants
  - {card: Reprobation, attached_to: Dutiful Servants}
  - {card: Scourge of the Nobilis, attached_to: Dutiful Servants}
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
      keywords: [lifelink]
      mana: []
      abilities_from: [Scourge of the Nobilis]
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
    Scourge of the Nobilis:
      name: Scourge of the Nobilis
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [W, R]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Scourge of the Nobilis]
  depends: []
  order:
    '4': [Reprobation]
    '6': [Reprobation, Scourge of the Nobilis, Scourge of the Nobilis]
    7b: [Reprobation]
    7c: [Scourge of the Nobilis, Scourge of the Nobilis]
  loops: []
  never_applied: []
  dies: []
