title: 'bystander, layer 7c: Kithkin Greatheart'
note: In layer 7c, Nyxborn Colossus has no effect, yet because it is there Kithkin Greatheart is 
  3/2, not 2/1.
board: [Nyxborn Colossus, Kithkin Greatheart]
expect:
  objects:
    Nyxborn Colossus:
      name: Nyxborn Colossus
      controller: you
      supertypes: []
      types: [Enchantment, Creature]
      subtypes: [Giant]
      colors: [G]
      power: 6
      toughness: 7
      keywords: []
      mana: []
      abilities: []
    Kithkin Greatheart:
      name: Kithkin Greatheart
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Kithkin, Soldier]
      colors: [W]
      power: 3
      toughness: 2
      keywords: [first strike]
      mana: []
      abilities_from: [Kithkin Greatheart]
  depends: []
  order:
    '6': [Kithkin Greatheart]
    7c: [Kithkin Greatheart]
  loops: []
  never_applied: []
  dies: []
