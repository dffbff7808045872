title: A limit on attaching makes an attachment fall off, and a stolen creature is not paired
source: derived from CR 702.95e, 704.5m and 704.5n
board:
  - {card: Wolfir Silverheart, paired_with: Bloom Tender}
  - Bloom Tender
  - {card: Control Magic, controller: opponent, attached_to: Bloom Tender}
  - {card: O-Naginata, attached_to: Wolfir Silverheart}
  - {card: Konda's Banner, attached_to: Bloom Tender}
  - Forest
  - {card: Wild Growth, attached_to: Forest}
  - {card: Consecrate Land, attached_to: Forest}
expect:
  objects:
    Wolfir Silverheart: {power: 8, toughness: 5}
    Bloom Tender: {mana: [U, G]}
  unattached: [Konda's Banner]
  dies: [Wild Growth]
