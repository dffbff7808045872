title: Populating a token that copies a creature makes another copy of that creature
source: Official ruling on Coursers' Accord, 2013-04-15
note: Populate copies the token (701.36a), whose copiable values are those that it copied (707.3).
for:
  X:
    cards: [Coursers' Accord, Druid's Deliverance, Eyes in the Skies, Horncaller's Chant, Rootborn Defenses, Scion of Vitu-Ghazi,
      Wake the Reflections]
  Y:
    cards: [Tarmogoyf, Ornithopter, Woodland Changeling, Serra Angel]
board:
- {card: Y, controller: opponent}
- {card: Y, id: Copy, token: true, copy_of: Y}
plays:
- cast: X
  decisions:
    you:
      picks: [Copy]
expect:
  counts:
  - {name: Y, controller: you, count: 2}
only_understood: true
