title: Removal for low mana values can hit a plain token, but not a token copy of an expensive creature
source: Official ruling on Abrupt Decay, 2021-03-19
note: A token without a mana cost has mana value 0 (202.3a); a copy has the cost of its original (707.2).
for:
  X:
    cards: [Abrupt Decay, Eliminate, Fragmentize, Legion's End]
board:
- {card: Hexplate Golem, controller: opponent}
- {card: Hexplate Golem, controller: opponent, id: Copy, token: true, copy_of: Hexplate Golem}
- {card: X, id: First, zone: hand}
- {card: X, id: Second, zone: hand}
plays:
- {cast: Master's Call, by: opponent}
- cast: First
  targets: [Myr]
- cast: Second
  targets: [Copy]
expect:
  illegal: {play: 3}
  objects:
    Myr: {zone: gone}
    Copy: {zone: battlefield, mana_value: 7}
only_understood: true
