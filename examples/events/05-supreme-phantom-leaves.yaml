title: Damage that was not lethal becomes lethal when Supreme Phantom leaves, round after round
board:
  - Supreme Phantom
  - {card: Drogskol Captain, damage: 2}
  - {card: Chapel Geist, damage: 3}
  - {card: Rattlechains}
  - leaves: Supreme Phantom
expect:
  objects:
    Drogskol Captain: {toughness: 2}
    Chapel Geist: {toughness: 4}
  dies: [Drogskol Captain]
  settled:
    dies: [Drogskol Captain, Chapel Geist]
    objects:
      Rattlechains: {zone: battlefield, power: 2, toughness: 1, keywords: {lacks: [hexproof]}}
