title: "dependency:what_it_does, layer 6: Marvin, Murderous Mimic, Lavamancer's Skill"
note: In layer 6, Marvin, Murderous Mimic waits for Lavamancer's Skill, which changes what it does, 
  so Marvin, Murderous Mimic has an ability from Lavamancer's Skill.
board:
  - Fugitive Wizard
  - Marvin, Murderous Mimic
  - {card: Lavamancer's Skill, attached_to: Fugitive Wizard}
expect:
  objects:
    Fugitive Wizard:
      name: Fugitive Wizard
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Human, Wizard]
      colors: [U]
      power: 1
      toughness: 1
      keywords: []
      mana: []
      abilities_from: [Lavamancer's Skill]
    Marvin, Murderous Mimic:
      name: Marvin, Murderous Mimic
      controller: you
      supertypes: [Legendary]
      types: [Artifact, Creature]
      subtypes: [Toy]
      colors: []
      power: 2
      toughness: 2
      keywords: []
      mana: []
      abilities_from: [Lavamancer's Skill, 'Marvin, Murderous Mimic']
    Lavamancer's Skill:
      name: Lavamancer's Skill
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [R]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Lavamancer's Skill]
  depends:
    - {effect: 'Marvin, Murderous Mimic', depends_on: Lavamancer's Skill, because: what_it_does, 
        layer: '6'}
  order:
    '6': [Lavamancer's Skill, Lavamancer's Skill, 'Marvin, Murderous Mimic']
  loops: []
  never_applied: []
  dies: []
