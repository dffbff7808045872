title: 'chain:2, layer 6: The Necrobloom, Eaten by Piranhas'
note: In layer 6, The Necrobloom depends on Eaten by Piranhas.
board:
  - The Necrobloom
  - {card: Eaten by Piranhas, attached_to: The Necrobloom}
expect:
  objects:
    The Necrobloom:
      name: The Necrobloom
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Skeleton]
      colors: [B]
      power: 1
      toughness: 1
      keywords: []
      mana: []
      abilities: []
    Eaten by Piranhas:
      name: Eaten by Piranhas
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [flash, enchant]
      mana: []
      abilities_from: [Eaten by Piranhas]
  depends:
    - {effect: The Necrobloom, depends_on: Eaten by Piranhas, because: existence, layer: '6'}
  order:
    '4': [Eaten by Piranhas]
    '5': [Eaten by Piranhas]
    '6': [Eaten by Piranhas]
    7b: [Eaten by Piranhas]
  loops: []
  never_applied: [The Necrobloom]
  dies: []
