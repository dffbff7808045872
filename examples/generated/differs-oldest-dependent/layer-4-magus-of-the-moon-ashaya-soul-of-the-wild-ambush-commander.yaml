title: 'differs:oldest-dependent, layer 4: Magus of the Moon, Ashaya, Soul of the Wild, Ambush Commander'
note: In layer 4, Ashaya, Soul of the Wild applies where the reading "oldest-dependent" takes Magus 
  of the Moon, so Forest lacks the type Creature.
board: [Forest, Magus of the Moon, 'Ashaya, Soul of the Wild', Ambush Commander]
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Land]
      subtypes: [Forest]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [G]
      abilities_from: []
    Magus of the Moon:
      name: Magus of the Moon
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Human, Wizard, Mountain]
      colors: [R]
      power: 2
      toughness: 2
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
    Ambush Commander:
      name: Ambush Commander
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Elf, Mountain]
      colors: [G]
      power: 2
      toughness: 2
      keywords: []
      mana: [R]
      abilities_from: []
  depends:
    - {effect: Magus of the Moon, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Ambush Commander, because: applies_to, layer: '4'}
    - {effect: Ambush Commander, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
    - {effect: Ambush Commander, depends_on: Magus of the Moon, because: existence, layer: '4'}
  order:
    '4': ['Ashaya, Soul of the Wild', Magus of the Moon]
  loops:
    - [Ambush Commander, 'Ashaya, Soul of the Wild']
  never_applied: ['Ashaya, Soul of the Wild', Ambush Commander]
  dies: ['Ashaya, Soul of the Wild']
