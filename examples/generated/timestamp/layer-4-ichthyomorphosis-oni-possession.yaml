title: 'timestamp, layer 4: Ichthyomorphosis, Oni Possession'
note: In layer 4, timestamps put Ichthyomorphosis before Oni Possession, so Alpha Myr has the 
  subtype Demon, Spirit, not Fish.
board:
  - Alpha Myr
  - {card: Ichthyomorphosis, attached_to: Alpha Myr}
  - {card: Oni Possession, attached_to: Alpha Myr}
expect:
  objects:
    Alpha Myr:
      name: Alpha Myr
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Demon, Spirit]
      colors: [U]
      power: 3
      toughness: 4
      keywords: [trample]
      mana: []
      abilities_from: [Oni Possession]
    Ichthyomorphosis:
      name: Ichthyomorphosis
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Ichthyomorphosis]
    Oni Possession:
      name: Oni Possession
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [B]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Oni Possession]
  depends: []
  order:
    '4': [Ichthyomorphosis, Oni Possession]
    '5': [Ichthyomorphosis]
    '6': [Ichthyomorphosis, Oni Possession]
    7b: [Ichthyomorphosis]
    7c: [Oni Possession]
  loops: []
  never_applied: []
  dies: []
