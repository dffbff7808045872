title: 'chain:4, layer 4: Ashaya, Soul of the Wild, Ambush Commander, March of the Machines, Rusted Relic'
note: In layer 4, Ambush Commander depends on Ashaya, Soul of the Wild, which depends on March of 
  the Machines, which depends on Rusted Relic.
board: [Amulet of Unmaking, Ancient Den, 'Ashaya, Soul of the Wild', Ambush Commander, March of the 
      Machines, Rusted Relic]
expect:
  objects:
    Amulet of Unmaking:
      name: Amulet of Unmaking
      controller: you
      supertypes: []
      types: [Artifact, Land, Creature]
      subtypes: [Forest, Elf]
      colors: [G]
      power: 5
      toughness: 5
      keywords: []
      mana: [G]
      abilities_from: [Amulet of Unmaking]
    Ancient Den:
      name: Ancient Den
      controller: you
      supertypes: []
      types: [Artifact, Land, Creature]
      subtypes: [Forest, Elf]
      colors: [G]
      power: 0
      toughness: 0
      keywords: []
      mana: [W, G]
      abilities_from: [Ancient Den]
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Elemental, Forest, Elf]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: ['Ashaya, Soul of the Wild']
    Ambush Commander:
      name: Ambush Commander
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Elf, Forest]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: [Ambush Commander]
    March of the Machines:
      name: March of the Machines
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [U]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [March of the Machines]
    Rusted Relic:
      name: Rusted Relic
      controller: you
      supertypes: []
      types: [Artifact, Land, Creature]
      subtypes: [Forest, Elf, Golem]
      colors: [G]
      power: 5
      toughness: 5
      keywords: []
      mana: [G]
      abilities_from: [Rusted Relic]
  depends:
    - {effect: 'Ashaya, Soul of the Wild', depends_on: March of the Machines, because: applies_to, 
        layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Rusted Relic, because: applies_to, layer: '4'}
    - {effect: Ambush Commander, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
    - {effect: March of the Machines, depends_on: Rusted Relic, because: applies_to, layer: '4'}
  order:
    '4': [Rusted Relic, March of the Machines, 'Ashaya, Soul of the Wild', Ambush Commander]
    '5': [Ambush Commander]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Ambush Commander, March of the Machines, Rusted Relic]
  loops: []
  never_applied: []
  dies: [Ancient Den]
