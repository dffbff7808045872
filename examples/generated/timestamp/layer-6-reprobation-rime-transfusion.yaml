title: 'timestamp, layer 6: Reprobation, Rime Transfusion'
note: In layer 6, timestamps put Reprobation before Rime Transfusion, so Nyxborn Colossus has an 
  ability from Rime Transfusion.
board:
  - Nyxborn Colossus
  - {card: Reprobation, attached_to: Nyxborn Colossus}
  - {card: Rime Transfusion, attached_to: Nyxborn Colossus}
expect:
  objects:
    Nyxborn Colossus:
      name: Nyxborn Colossus
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Coward]
      colors: [G]
      power: 2
      toughness: 2
      keywords: []
      mana: []
      abilities_from: [Rime Transfusion]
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
    Rime Transfusion:
      name: Rime Transfusion
      controller: you
      supertypes: [Snow]
      types: [Enchantment]
      subtypes: [Aura]
      colors: [B]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Rime Transfusion]
  depends: []
  order:
    '4': [Reprobation]
    '6': [Reprobation, Rime Transfusion]
    7b: [Reprobation]
    7c: [Rime Transfusion]
  loops: []
  never_applied: []
  dies: []
