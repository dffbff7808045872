title: 'dependency, layer 6: Proud Wildbonder, Primal Frenzy'
note: In layer 6, Proud Wildbonder waits for Primal Frenzy, which changes what it applies to, so 
  Alpha Myr has an ability from Proud Wildbonder.
board:
  - Alpha Myr
  - Proud Wildbonder
  - {card: Primal Frenzy, attached_to: Alpha Myr}
expect:
  objects:
    Alpha Myr:
      name: Alpha Myr
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Myr]
      colors: []
      power: 2
      toughness: 1
      keywords: [trample]
      mana: []
      abilities_from: [Primal Frenzy, Proud Wildbonder]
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
    Primal Frenzy:
      name: Primal Frenzy
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [G]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Primal Frenzy]
  depends:
    - {effect: Proud Wildbonder, depends_on: Primal Frenzy, because: applies_to, layer: '6'}
  order:
    '6': [Primal Frenzy, Proud Wildbonder]
  loops: []
  never_applied: []
  dies: []
