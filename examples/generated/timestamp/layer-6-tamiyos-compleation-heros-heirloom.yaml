title: "timestamp, layer 6: Tamiyo's Compleation, Hero's Heirloom"
note: In layer 6, timestamps put Tamiyo's Compleation before Hero's Heirloom, so Caelorna, Coral 
  Tyrant has haste, trample.
board:
  - Caelorna, Coral Tyrant
  - {card: Tamiyo's Compleation, attached_to: 'Caelorna, Coral Tyrant'}
  - {card: Hero's Heirloom, attached_to: 'Caelorna, Coral Tyrant'}
expect:
  objects:
    Caelorna, Coral Tyrant:
      name: Caelorna, Coral Tyrant
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Octopus]
      colors: [U]
      power: 2
      toughness: 9
      keywords: [trample, haste]
      mana: []
      abilities_from: [Hero's Heirloom]
    Tamiyo's Compleation:
      name: Tamiyo's Compleation
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [flash, enchant]
      mana: []
      abilities_from: [Tamiyo's Compleation]
    Hero's Heirloom:
      name: Hero's Heirloom
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: []
      power: null
      toughness: null
      keywords: [equip]
      mana: []
      abilities_from: [Hero's Heirloom]
  depends: []
  order:
    '6': [Tamiyo's Compleation, Hero's Heirloom]
    7c: [Hero's Heirloom]
  loops: []
  never_applied: []
  dies: []
