title: 'timestamp, layer 6: Sword of Light and Shadow, Humility'
note: In layer 6, timestamps put Sword of Light and Shadow before Humility, so Dryad Arbor lacks 
  protection from black, protection from white.
board:
  - Dryad Arbor
  - {card: Sword of Light and Shadow, attached_to: Dryad Arbor}
  - Humility
expect:
  objects:
    Dryad Arbor:
      name: Dryad Arbor
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Forest, Dryad]
      colors: [G]
      power: 3
      toughness: 3
      keywords: []
      mana: []
      abilities: []
    Sword of Light and Shadow:
      name: Sword of Light and Shadow
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: []
      power: null
      toughness: null
      keywords: [equip]
      mana: []
      abilities_from: [Sword of Light and Shadow]
    Humility:
      name: Humility
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [W]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Humility]
  depends: []
  order:
    '6': [Sword of Light and Shadow, Humility]
    7b: [Humility]
    7c: [Sword of Light and Shadow]
  loops: []
  never_applied: []
  dies: []
