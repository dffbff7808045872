title: 'loop:2, layer 6: Robaran Mercenaries, Marvin, Murderous Mimic'
note: In layer 6, Robaran Mercenaries and Marvin, Murderous Mimic form a dependency loop, and 
  Robaran Mercenaries applies first.
board: ['Krenko, Mob Boss', Robaran Mercenaries, 'Marvin, Murderous Mimic']
expect:
  objects:
    Krenko, Mob Boss:
      name: Krenko, Mob Boss
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Goblin, Warrior]
      colors: [R]
      power: 3
      toughness: 3
      keywords: []
      mana: []
      abilities_from: ['Krenko, Mob Boss']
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
      abilities_from: ['Krenko, Mob Boss', Robaran Mercenaries]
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
      abilities_from: ['Krenko, Mob Boss', 'Marvin, Murderous Mimic']
  depends:
    - {effect: Robaran Mercenaries, depends_on: 'Marvin, Murderous Mimic', because: what_it_does, 
        layer: '6'}
    - {effect: 'Marvin, Murderous Mimic', depends_on: Robaran Mercenaries, because: what_it_does, 
        layer: '6'}
  order:
    '6': [Robaran Mercenaries, 'Marvin, Murderous Mimic']
  loops:
    - ['Marvin, Murderous Mimic', Robaran Mercenaries]
  never_applied: []
  dies: []
