title: 'dependency, layer 4: Blood Moon, Imprisoned in the Moon'
note: In layer 4, Blood Moon waits for Imprisoned in the Moon, which changes what it applies to, so 
  Cyclops of One-Eyed Pass has the subtype Mountain.
board:
  - Cyclops of One-Eyed Pass
  - Blood Moon
  - {card: Imprisoned in the Moon, attached_to: Cyclops of One-Eyed Pass}
expect:
  objects:
    Cyclops of One-Eyed Pass:
      name: Cyclops of One-Eyed Pass
      controller: you
      supertypes: []
      types: [Land]
      subtypes: [Mountain]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [C]
      abilities_from: [Imprisoned in the Moon]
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
    Imprisoned in the Moon:
      name: Imprisoned in the Moon
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Imprisoned in the Moon]
  depends:
    - {effect: Blood Moon, depends_on: Imprisoned in the Moon, because: applies_to, layer: '4'}
  order:
    '4': [Imprisoned in the Moon, Blood Moon]
    '5': [Imprisoned in the Moon]
    '6': [Imprisoned in the Moon]
  loops: []
  never_applied: []
  dies: []
