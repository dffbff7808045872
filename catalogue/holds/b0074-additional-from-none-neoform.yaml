title: An "additional" counter is given to a creature that would have entered with none
source: Official ruling on Arlinn, Voice of the Pack, 2019-05-03
note: The extra counter is part of how the creature enters (614.1c, 122.6).
for:
  X:
    cards: [Neoform]
  Y:
    cards: [Tarmogoyf, Woodland Changeling, Watchwolf]
board:
- Llanowar Elves
- {card: Y, zone: library}
plays:
- cast: X
  pay: [Llanowar Elves]
  decisions:
    you:
      picks: [Y]
expect:
  objects:
    Y:
      zone: battlefield
      counters: {+1/+1: 1}
only_understood: true
