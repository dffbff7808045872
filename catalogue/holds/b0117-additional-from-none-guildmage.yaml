title: An "additional" counter is given to a creature that would have entered with none
source: Official ruling on Combine Guildmage, 2019-01-25
note: The extra counter is part of how the creature enters (614.1c, 122.6).
for:
  X:
    cards: [Combine Guildmage]
  Y:
    cards: [Tarmogoyf, 'Isamaru, Hound of Konda', Ornithopter, Woodland Changeling]
board: [X]
plays:
- {activate: X, option: 1}
- {cast: Y}
expect:
  objects:
    Y:
      zone: battlefield
      counters: {+1/+1: 1}
only_understood: true
