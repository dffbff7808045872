title: On your turn Bello still animates under Humility, since it began in layer 4
board:
  - {card: Humility, controller: opponent}
  - {card: "Bello, Bard of the Brambles", id: Bello}
  - Gilded Lotus
expect:
  objects:
    Bello: {power: 1, toughness: 1, abilities: []}
    Gilded Lotus:
      types: [Artifact, Creature]
      power: 4
      toughness: 4
      keywords: [indestructible, haste]
      mana: []
