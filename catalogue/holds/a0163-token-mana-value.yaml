title: "A creature token has mana value 0, unless it copies something with a cost"
source: "Official ruling on Gaze of Granite, 2013-04-15"
note: "See 202.3a; a mana cost is a copiable value (707.2)."
for:
  X:
    cards: ["Gaze of Granite"]
board:
  - {card: 3/3 green Elephant, id: Plain}
  - Hill Giant
  - {card: Clone, id: Token, token: true, copy_of: Hill Giant}
plays:
  - {cast: X, choices: {x: 0}}
expect:
  objects:
    Plain: {zone: gone}
    Token: {zone: battlefield, mana_value: 4}
only_understood: true
