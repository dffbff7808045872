title: 'dependency, layer 4: Ambush Commander, Blood Moon'
note: In layer 4, Ambush Commander waits for Blood Moon, which changes what it applies to, so Bayou 
  lacks the type Creature.
board: [Bayou, Ambush Commander, Blood Moon]
expect:
  objects:
    Bayou:
      name: Bayou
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
    Blood Moon:
      name: Blood Moon
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [R]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Blood Moon]
  depends:
    - {effect: Ambush Commander, depends_on: Blood Moon, because: applies_to, layer: '4'}
  order:
    '4': [Blood Moon, Ambush Commander]
    '5': [Ambush Commander]
    7b: [Ambush Commander]
  loops: []
  never_applied: []
  dies: []
