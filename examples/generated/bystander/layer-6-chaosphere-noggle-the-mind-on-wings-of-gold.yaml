title: 'bystander, layer 6: Chaosphere, Noggle the Mind, On Wings of Gold'
note: In layer 6, Seagraf Skaab has no effect, yet it puts Noggle the Mind before Chaosphere, so 
  Bronze Sable has reach.
board:
  - Seagraf Skaab
  - Bronze Sable
  - Chaosphere
  - {card: Noggle the Mind, attached_to: Bronze Sable}
  - On Wings of Gold
expect:
  objects:
    Seagraf Skaab:
      name: Seagraf Skaab
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Zombie]
      colors: [U]
      power: 2
      toughness: 4
      keywords: [flying]
      mana: []
      abilities_from: [On Wings of Gold]
    Bronze Sable:
      name: Bronze Sable
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Noggle]
      colors: []
      power: 1
      toughness: 1
      keywords: [reach]
      mana: []
      abilities_from: [Chaosphere]
    Chaosphere:
      name: Chaosphere
      controller: you
      supertypes: [World]
      types: [Enchantment]
      subtypes: []
      colors: [R]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Chaosphere]
    Noggle the Mind:
      name: Noggle the Mind
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [flash, enchant]
      mana: []
      abilities_from: [Noggle the Mind]
    On Wings of Gold:
      name: On Wings of Gold
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [W]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [On Wings of Gold]
  depends:
    - {effect: Chaosphere, depends_on: On Wings of Gold, because: applies_to, layer: '6'}
  order:
    '4': [Noggle the Mind]
    '5': [Noggle the Mind]
    '6': [Noggle the Mind, On Wings of Gold, Chaosphere]
    7b: [Noggle the Mind]
    7c: [On Wings of Gold]
  loops: []
  never_applied: []
  dies: []
