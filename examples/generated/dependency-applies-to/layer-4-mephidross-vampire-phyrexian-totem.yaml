title: 'dependency:applies_to, layer 4: Mephidross Vampire, Phyrexian Totem'
note: In layer 4, Mephidross Vampire waits for Phyrexian Totem ability, which changes what it 
  applies to, so Phyrexian Totem has the subtype Vampire.
board:
  - Mephidross Vampire
  - Phyrexian Totem
  - {resolve: Phyrexian Totem, id: Phyrexian Totem ability}
expect:
  objects:
    Mephidross Vampire:
      name: Mephidross Vampire
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Vampire]
      colors: [B]
      power: 3
      toughness: 4
      keywords: [flying]
      mana: []
      abilities_from: [Mephidross Vampire]
    Phyrexian Totem:
      name: Phyrexian Totem
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Horror, Phyrexian, Vampire]
      colors: [B]
      power: 5
      toughness: 5
      keywords: [trample]
      mana: [B]
      abilities_from: [Mephidross Vampire, Phyrexian Totem]
  depends:
    - {effect: Mephidross Vampire, depends_on: Phyrexian Totem ability, because: applies_to, layer: '4'}
  order:
    '4': [Phyrexian Totem ability, Mephidross Vampire]
    '5': [Phyrexian Totem ability]
    '6': [Mephidross Vampire, Phyrexian Totem ability]
    7b: [Phyrexian Totem ability]
  loops: []
  never_applied: []
  dies: []
