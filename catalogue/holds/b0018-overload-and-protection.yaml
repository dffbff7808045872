title: "Protection prevents the damage of an overloaded spell"
source: "Official ruling on Electrickery, 2013-04-15"
note: "The spell has no targets (702.96b), but protection also prevents damage (702.16e)."
for:
  X:
    cards: ["Electrickery", "Mizzium Mortars", "Street Spasm"]
board:
  - {card: Kor Firewalker, controller: opponent}
  - {card: Llanowar Elves, controller: opponent}
plays:
  - {cast: X, paying: [overload], choices: {x: 2}}
expect:
  objects:
    Kor Firewalker: {zone: battlefield, damage: 0}
    Llanowar Elves: {zone: graveyard}
only_understood: true
