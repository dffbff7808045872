title: 'differs:timestamps, layer 4: Hivestone, Natural Emergence'
note: In layer 4, Natural Emergence applies where the reading "timestamps" takes Hivestone, so Swamp
  has the subtype Sliver.
board: [Swamp, Hivestone, Natural Emergence]
expect:
  objects:
    Swamp:
      name: Swamp
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Swamp, Sliver]
      colors: []
      power: 2
      toughness: 2
      keywords: [first strike]
      mana: [B]
      abilities_from: [Natural Emergence]
    Hivestone:
      name: Hivestone
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: []
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Hivestone]
    Natural Emergence:
      name: Natural Emergence
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [R, G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Natural Emergence]
  depends:
    - {effect: Hivestone, depends_on: Natural Emergence, because: applies_to, layer: '4'}
  order:
    '4': [Natural Emergence, Hivestone]
    '6': [Natural Emergence]
    7b: [Natural Emergence]
  loops: []
  never_applied: []
  dies: []
