title: A Phantom prevents all of 3 damage and loses just one counter
source: Official ruling on Phantom Centaur, 2004-10-04
note: The removal is a fixed rider of the prevention effect (615.5).
for:
  X:
    cards: [Phantom Centaur, Phantom Flock, Phantom Nantuko, Phantom Nishoba, Phantom Nomad, Phantom Tiger]
board: [Mountain]
plays:
- {cast: X}
- cast: Lightning Bolt
  targets: [X]
expect:
  objects:
    X:
      zone: battlefield
      damage: 0
      toughness:
        as: {before: Lightning Bolt}
        plus: -1
only_understood: true
