title: "timestamp, layer 6: Duskmourn's Domination, Consecrated by Blood"
note: In layer 6, timestamps put Duskmourn's Domination before Consecrated by Blood, so Dryad Arbor 
  has flying.
board:
  - Dryad Arbor
  - {card: Duskmourn's Domination, attached_to: Dryad Arbor}
  - {card: Consecrated by Blood, attached_to: Dryad Arbor}
expect:
  objects:
    Dryad Arbor:
      name: Dryad Arbor
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Forest, Dryad]
      colors: [G]
      power: 0
      toughness: 3
      keywords: [flying]
      mana: []
      abilities_from: [Consecrated by Blood]
    Duskmourn's Domination:
      name: Duskmourn's Domination
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Duskmourn's Domination]
    Consecrated by Blood:
      name: Consecrated by Blood
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [B]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Consecrated by Blood]
  depends: []
  order:
    '2': [Duskmourn's Domination]
    '6': [Duskmourn's Domination, Consecrated by Blood]
    7c: [Duskmourn's Domination, Consecrated by Blood]
  loops: []
  never_applied: []
  dies: []
