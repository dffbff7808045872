title: "dependency:what_it_does, layer 6: Robaran Mercenaries, Lavamancer's Skill"
note: In layer 6, Robaran Mercenaries waits for Lavamancer's Skill, which changes what it does, so 
  Robaran Mercenaries has an ability from Lavamancer's Skill.
board:
  - Caelorna, Coral Tyrant
  - Robaran Mercenaries
  - {card: Lavamancer's Skill, attached_to: 'Caelorna, Coral Tyrant'}
expect:
  objects:
    Caelorna, Coral Tyrant:
      name: Caelorna, Coral Tyrant
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Octopus]
      colors: [U]
      power: 0
      toughness: 8
      keywords: []
      mana: []
      abilities_from: [Lavamancer's Skill]
    Robaran Mercenaries:
      name: Robaran Mercenaries
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Human, Mercenary]
      colors: [W]
      power: 3
      toughness: 4
      keywords: [vigilance]
      mana: []
      abilities_from: [Lavamancer's Skill, Robaran Mercenaries]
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
    - {effect: Robaran Mercenaries, depends_on: Lavamancer's Skill, because: what_it_does, layer: '6'}
  order:
    '6': [Lavamancer's Skill, Robaran Mercenaries, Lavamancer's Skill]
  loops: []
  never_applied: []
  dies: []
