title: "A creature that arrives after the ability cannot be blocked either"
source: "Official ruling on Tezzeret's Gatebreaker, 2018-07-13"
note: "An effect that changes the rules and no characteristic also affects objects that come later (611.2c)."
for:
  X:
    cards: ["Tezzeret's Gatebreaker"]
board:
  - X
  - {card: Grizzly Bears, controller: opponent}
plays:
  - {activate: X}
  - {cast: Raging Goblin}
  - {attack: [Raging Goblin]}
  - {block: {Grizzly Bears: Raging Goblin}}
expect:
  illegal: {play: 4}
only_understood: true
