title: A copy of a leveler goes by its own level counters
source: Beastbreaker of Bala Ged, ruling of 2010-06-15
board:
  - {card: Beastbreaker of Bala Ged, counters: {level: 4}}
  - {card: Clone, copy_of: Beastbreaker of Bala Ged}
  - {put_counters: {level: 1}, targets: [Clone]}
expect:
  objects:
    Beastbreaker of Bala Ged: {power: 6, keywords: {has: [trample]}}
    Clone: {power: 4, toughness: 4, keywords: {lacks: [trample]}}
