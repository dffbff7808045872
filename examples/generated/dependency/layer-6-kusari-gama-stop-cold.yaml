title: 'dependency, layer 6: Kusari-Gama, Stop Cold'
note: In layer 6, Kusari-Gama waits for Stop Cold, which changes whether it exists, so Alpha Myr has
  no ability from Kusari-Gama.
board:
  - Alpha Myr
  - {card: Kusari-Gama, attached_to: Alpha Myr}
  - {card: Stop Cold, attached_to: Kusari-Gama}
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
      keywords: []
      mana: []
      abilities: []
    Kusari-Gama:
      name: Kusari-Gama
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities: []
    Stop Cold:
      name: Stop Cold
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [flash, enchant]
      mana: []
      abilities_from: [Stop Cold]
  depends:
    - {effect: Kusari-Gama, depends_on: Stop Cold, because: existence, layer: '6'}
  order:
    '6': [Stop Cold]
  loops: []
  never_applied: [Kusari-Gama]
  dies: []
