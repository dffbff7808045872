title: 'dependency, layer 4: Ambush Commander, Prismatic Omen'
note: In layer 4, Ambush Commander waits for Prismatic Omen, which changes what it applies to, so 
  Island has the type Creature.
board: [Island, Ambush Commander, Prismatic Omen]
expect:
  objects:
    Island:
      name: Island
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Island, Forest, Mountain, Plains, Swamp, Elf]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [W, U, B, R, G]
      abilities_from: []
    Ambush Commander:
      name: Ambush Commander
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Elf]
      colors: [G]
      power: 2
      toughness: 2
      keywords: []
      mana: []
      abilities_from: [Ambush Commander]
    Prismatic Omen:
      name: Prismatic Omen
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Prismatic Omen]
  depends:
    - {effect: Ambush Commander, depends_on: Prismatic Omen, because: applies_to, layer: '4'}
  order:
    '4': [Prismatic Omen, Ambush Commander]
    '5': [Ambush Commander]
    7b: [Ambush Commander]
  loops: []
  never_applied: []
  dies: []
