title: 'dependency:applies_to, layer 4: March of the World Ooze, Phyrexian Totem'
note: In layer 4, March of the World Ooze waits for Phyrexian Totem ability, which changes what it 
  applies to, so Phyrexian Totem has the subtype Ooze.
board:
  - March of the World Ooze
  - Phyrexian Totem
  - {resolve: Phyrexian Totem, id: Phyrexian Totem ability}
expect:
  objects:
    March of the World Ooze:
      name: March of the World Ooze
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [March of the World Ooze]
    Phyrexian Totem:
      name: Phyrexian Totem
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Horror, Ooze, Phyrexian]
      colors: [B]
      power: 5
      toughness: 5
      keywords: [trample]
      mana: [B]
      abilities_from: [Phyrexian Totem]
  depends:
    - {effect: March of the World Ooze, depends_on: Phyrexian Totem ability, because: applies_to, 
        layer: '4'}
  order:
    '4': [Phyrexian Totem ability, March of the World Ooze]
    '5': [Phyrexian Totem ability]
    '6': [Phyrexian Totem ability]
    7b: [March of the World Ooze, Phyrexian Totem ability]
  loops: []
  never_applied: []
  dies: []
