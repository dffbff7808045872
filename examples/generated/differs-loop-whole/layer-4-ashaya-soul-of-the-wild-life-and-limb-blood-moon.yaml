title: 'differs:loop-whole, layer 4: Ashaya, Soul of the Wild, Life and Limb, Blood Moon'
note: In layer 4, Blood Moon applies where the reading "loop-whole" takes Life and Limb, so Bayou 
  lacks the type Creature.
board: [Bayou, 'Ashaya, Soul of the Wild', Life and Limb, Blood Moon]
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
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Elemental, Mountain]
      colors: [G]
      power: 0
      toughness: 0
      keywords: []
      mana: [R]
      abilities_from: []
    Life and Limb:
      name: Life and Limb
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Life and Limb]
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
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Life and Limb, because: applies_to, layer: '4'}
    - {effect: Life and Limb, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
    - {effect: Life and Limb, depends_on: Blood Moon, because: applies_to, layer: '4'}
    - {effect: Blood Moon, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
  order:
    '4': ['Ashaya, Soul of the Wild', Blood Moon, Life and Limb]
    '5': [Life and Limb]
    7b: [Life and Limb]
  loops:
    - ['Ashaya, Soul of the Wild', Blood Moon, Life and Limb]
  never_applied: ['Ashaya, Soul of the Wild']
  dies: ['Ashaya, Soul of the Wild']
