title: A clone cast from the hand meets the cast condition of the ability that it copies
source: Official ruling on Deathbringer Regent, 2015-02-25
note: It enters with the copied ability (707.2), and it was itself cast from the hand (603.4).
for:
  X:
    cards: ["Deathbringer Regent", "Feasting Troll King", "Wakening Sun's Avatar"]
board: [X, {card: Memnite, count: 5}]
plays: [{cast: Clone, copy_of: X}]
expect: {triggered: {Clone: 1}}
only_understood: true
