title: 'differs:once, layer 4: Phantasmal Terrain, Living Lands, Magus of the Moon'
note: In layer 4, Magus of the Moon applies where the reading "once" takes Living Lands, so 
  Underground Sea lacks the type Creature.
board:
  - Underground Sea
  - card: Phantasmal Terrain
    attached_to: Underground Sea
    choices: {land_type: Forest}
  - Living Lands
  - Magus of the Moon
expect:
  objects:
    Underground Sea:
      name: Underground Sea
      controller: you
      supertypes: []
      types: [Land]
      subtypes: [Mountain]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [R]
      abilities_from: []
    Phantasmal Terrain:
      name: Phantasmal Terrain
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Phantasmal Terrain]
    Living Lands:
      name: Living Lands
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Living Lands]
    Magus of the Moon:
      name: Magus of the Moon
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Human, Wizard]
      colors: [R]
      power: 2
      toughness: 2
      keywords: []
      mana: []
      abilities_from: [Magus of the Moon]
  depends:
    - {effect: Living Lands, depends_on: Phantasmal Terrain, because: applies_to, layer: '4'}
    - {effect: Living Lands, depends_on: Magus of the Moon, because: applies_to, layer: '4'}
  order:
    '4': [Phantasmal Terrain, Magus of the Moon, Living Lands]
    7b: [Living Lands]
  loops: []
  never_applied: []
  dies: []
