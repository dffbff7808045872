title: "chain:2, layer 6: Phabine, Boss's Confidant, Spider-Man No More"
note: In layer 6, Phabine, Boss's Confidant depends on Spider-Man No More.
board:
  - Phabine, Boss's Confidant
  - {card: Spider-Man No More, attached_to: "Phabine, Boss's Confidant"}
expect:
  objects:
    Phabine, Boss's Confidant:
      name: Phabine, Boss's Confidant
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Citizen]
      colors: [W, R, G]
      power: 1
      toughness: 1
      keywords: [defender]
      mana: []
      abilities_from: [Spider-Man No More]
    Spider-Man No More:
      name: Spider-Man No More
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Spider-Man No More]
  depends:
    - {effect: "Phabine, Boss's Confidant", depends_on: Spider-Man No More, because: existence, 
        layer: '6'}
  order:
    '4': [Spider-Man No More]
    '6': [Spider-Man No More]
    7b: [Spider-Man No More]
  loops: []
  never_applied: ["Phabine, Boss's Confidant"]
  dies: []
