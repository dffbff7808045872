title: "reorder, layer 6: Frozen in Ice, Sephara, Sky's Blade, Celestial Armor"
note: In layer 6, once Frozen in Ice has applied, Sephara, Sky's Blade comes to depend on Celestial 
  Armor, so Arrogant Vampire has indestructible.
board:
  - Arrogant Vampire
  - {card: Frozen in Ice, attached_to: Arrogant Vampire}
  - Sephara, Sky's Blade
  - {card: Celestial Armor, attached_to: Arrogant Vampire}
expect:
  objects:
    Arrogant Vampire:
      name: Arrogant Vampire
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Vampire]
      colors: [B]
      power: 6
      toughness: 3
      keywords: [indestructible, flying]
      mana: []
      abilities_from: [Celestial Armor, "Sephara, Sky's Blade"]
    Frozen in Ice:
      name: Frozen in Ice
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Frozen in Ice]
    Sephara, Sky's Blade:
      name: Sephara, Sky's Blade
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Angel]
      colors: [W]
      power: 7
      toughness: 7
      keywords: [flying, lifelink]
      mana: []
      abilities_from: ["Sephara, Sky's Blade"]
    Celestial Armor:
      name: Celestial Armor
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: [W]
      power: null
      toughness: null
      keywords: [flash, equip]
      mana: []
      abilities_from: [Celestial Armor]
  depends:
    - {effect: "Sephara, Sky's Blade", depends_on: Frozen in Ice, because: applies_to, layer: '6'}
    - {effect: "Sephara, Sky's Blade", depends_on: Celestial Armor, because: applies_to, layer: '6'}
  order:
    '6': [Frozen in Ice, Celestial Armor, "Sephara, Sky's Blade"]
    7c: [Celestial Armor]
  loops: []
  never_applied: []
  dies: []
