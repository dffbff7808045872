title: "timestamp, layer 6: Duskmourn's Domination, Skorpekh Lord"
note: In layer 6, timestamps put Duskmourn's Domination before Skorpekh Lord, so Glass Golem has 
  menace.
board:
  - Glass Golem
  - {card: Duskmourn's Domination, attached_to: Glass Golem}
  - Skorpekh Lord
expect:
  objects:
    Glass Golem:
      name: Glass Golem
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Golem]
      colors: []
      power: 4
      toughness: 2
      keywords: [menace]
      mana: []
      abilities_from: [Skorpekh Lord]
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
    Skorpekh Lord:
      name: Skorpekh Lord
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Necron, Noble]
      colors: [B]
      power: 3
      toughness: 2
      keywords: [menace, unearth]
      mana: []
      abilities_from: [Skorpekh Lord]
  depends: []
  order:
    '2': [Duskmourn's Domination]
    '6': [Duskmourn's Domination, Skorpekh Lord]
    7c: [Duskmourn's Domination, Skorpekh Lord]
  loops: []
  never_applied: []
  dies: []
