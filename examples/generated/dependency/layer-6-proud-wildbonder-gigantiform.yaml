title: 'dependency, layer 6: Proud Wildbonder, Gigantiform'
note: In layer 6, Proud Wildbonder waits for Gigantiform, which changes what it applies to, so Dryad
  Arbor has an ability from Proud Wildbonder.
board:
  - Dryad Arbor
  - Proud Wildbonder
  - {card: Gigantiform, attached_to: Dryad Arbor}
expect:
  objects:
    Dryad Arbor:
      name: Dryad Arbor
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Forest, Dryad]
      colors: [G]
      power: 8
      toughness: 8
      keywords: [trample]
      mana: [G]
      abilities_from: [Gigantiform, Proud Wildbonder]
    Proud Wildbonder:
      name: Proud Wildbonder
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Human, Warrior]
      colors: [R, G]
      power: 4
      toughness: 3
      keywords: [trample]
      mana: []
      abilities_from: [Proud Wildbonder]
    Gigantiform:
      name: Gigantiform
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [G]
      power: null
      toughness: null
      keywords: [kicker, enchant]
      mana: []
      abilities_from: [Gigantiform]
  depends:
    - {effect: Proud Wildbonder, depends_on: Gigantiform, because: applies_to, layer: '6'}
  order:
    '6': [Gigantiform, Proud Wildbonder]
    7b: [Gigantiform]
  loops: []
  never_applied: []
  dies: []
