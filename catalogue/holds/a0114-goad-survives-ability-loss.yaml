title: A goaded creature that loses all abilities must still attack
source: Official ruling on Besmirch, 2016-08-23
note: Goaded is a designation and not an ability (701.15b).
for:
  X:
    cards: [Besmirch, Jeering Homunculus]
board:
- {card: Grizzly Bears, controller: opponent}
plays:
- cast: X
  decisions:
    X:
      targets: [Grizzly Bears]
      accept: true
- {end_turn: true}
- cast: Turn to Frog
  targets: [Grizzly Bears]
- attack: []
expect:
  illegal: {play: 4}
  objects:
    Grizzly Bears:
      abilities: []
      subtypes: [Frog]
only_understood: true
