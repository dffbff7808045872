title: A Clone cast from hand gets the "if you cast it from your hand" trigger of what it copies
source: Official ruling on Coal Stoker, 2013-09-20
note: It enters with the copied ability (707.2), whose condition is true of the Clone (603.4).
for:
  X:
    cards: [Coal Stoker, Dread Cacodemon, Furnace Dragon, Hypnox, Iname as One, Reiver Demon, Scion of Vitu-Ghazi]
board:
- {card: X, controller: opponent}
plays:
- {cast: Clone, copy_of: X}
expect:
  triggered: {Clone: 1}
only_understood: true
