title: True Polymorph copies what mutating did, and no counters or spells
source: True Polymorph, ruling of 2021-07-23
board:
  - Sol Ring
  - {card: Serra Angel, counters: {"+1/+1": 1}}
  - {mutate: Gemrazer, to: Serra Angel}
  - {resolve: Giant Growth, targets: [Serra Angel]}
  - {resolve: True Polymorph, targets: [Sol Ring, Serra Angel]}
expect:
  objects:
    Sol Ring: {name: Gemrazer, power: 4, toughness: 4, mana: [], keywords: {has: [flying, vigilance, reach, trample]}}
    Serra Angel: {power: 8}
