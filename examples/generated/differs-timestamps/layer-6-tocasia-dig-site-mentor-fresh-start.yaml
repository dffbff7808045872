title: 'differs:timestamps, layer 6: Tocasia, Dig Site Mentor, Fresh Start'
note: In layer 6, Fresh Start applies where the reading "timestamps" takes Tocasia, Dig Site Mentor,
  so Seagraf Skaab lacks vigilance.
board:
  - Seagraf Skaab
  - Tocasia, Dig Site Mentor
  - {card: Fresh Start, attached_to: 'Tocasia, Dig Site Mentor'}
expect:
  objects:
    Seagraf Skaab:
      name: Seagraf Skaab
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Zombie]
      colors: [U]
      power: 1
      toughness: 3
      keywords: []
      mana: []
      abilities: []
    Tocasia, Dig Site Mentor:
      name: Tocasia, Dig Site Mentor
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Human, Artificer]
      colors: [W, U, G]
      power: -1
      toughness: 3
      keywords: []
      mana: []
      abilities: []
    Fresh Start:
      name: Fresh Start
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [flash, enchant]
      mana: []
      abilities_from: [Fresh Start]
  depends:
    - {effect: 'Tocasia, Dig Site Mentor', depends_on: Fresh Start, because: existence, layer: '6'}
  order:
    '6': [Fresh Start]
    7c: [Fresh Start]
  loops: []
  never_applied: ['Tocasia, Dig Site Mentor']
  dies: []
