title: On the opponent's turn Bello animates nothing, so Humility leaves the artifact alone
board:
  - {card: Humility, controller: opponent}
  - {card: "Bello, Bard of the Brambles", id: Bello}
  - Gilded Lotus
  - end_turn: true
expect:
  objects:
    Bello: {power: 1, toughness: 1, abilities: []}
    Gilded Lotus: {types: [Artifact], power: null, keywords: [], mana: [W, U, B, R, G]}
