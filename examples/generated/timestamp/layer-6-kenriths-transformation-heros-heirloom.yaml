title: "timestamp, layer 6: Kenrith's Transformation, Hero's Heirloom"
note: In layer 6, timestamps put Kenrith's Transformation before Hero's Heirloom, so Caelorna, Coral
  Tyrant has haste, trample.
board:
  - Caelorna, Coral Tyrant
  - {card: Kenrith's Transformation, attached_to: 'Caelorna, Coral Tyrant'}
  - {card: Hero's Heirloom, attached_to: 'Caelorna, Coral Tyrant'}
expect:
  objects:
    Caelorna, Coral Tyrant:
      name: Caelorna, Coral Tyrant
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Elk]
      colors: [G]
      power: 5
      toughness: 4
      keywords: [trample, haste]
      mana: []
      abilities_from: [Hero's Heirloom]
    Kenrith's Transformation:
      name: Kenrith's Transformation
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [G]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Kenrith's Transformation]
    Hero's Heirloom:
      name: Hero's Heirloom
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: []
      power: null
      toughness: null
      keywords: [equip]
      mana: []
      abilities_from: [Hero's Heirloom]
  depends: []
  order:
    '4': [Kenrith's Transformation]
    '5': [Kenrith's Transformation]
    '6': [Kenrith's Transformation, Hero's Heirloom]
    7b: [Kenrith's Transformation]
    7c: [Hero's Heirloom]
  loops: []
  never_applied: []
  dies: []
