title: 'timestamp, layer 4: Sugar Coat, Ensoul Artifact'
note: In layer 4, timestamps put Sugar Coat before Ensoul Artifact, so Field Creeper has the type 
  Creature.
board:
  - Field Creeper
  - {card: Sugar Coat, attached_to: Field Creeper}
  - {card: Ensoul Artifact, attached_to: Field Creeper}
expect:
  objects:
    Field Creeper:
      name: Field Creeper
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Food]
      colors: []
      power: 5
      toughness: 5
      keywords: []
      mana: []
      abilities_from: [Sugar Coat]
    Sugar Coat:
      name: Sugar Coat
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [flash, enchant]
      mana: []
      abilities_from: [Sugar Coat]
    Ensoul Artifact:
      name: Ensoul Artifact
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Ensoul Artifact]
  depends: []
  order:
    '4': [Sugar Coat, Ensoul Artifact]
    '5': [Sugar Coat]
    '6': [Sugar Coat]
    7b: [Ensoul Artifact]
  loops: []
  never_applied: []
  dies: []
