title: "The damaged player may have the prevention apply before the doubling, or after"
source: "Official ruling on Ajani Steadfast, 2014-07-18"
note: "That player orders the effects (616.1): with the doubling first, 3 damage becomes 1."
for:
  X:
    cards: ["Ajani Steadfast"]
board:
  - {card: X, counters: {loyalty: 8}}
  - Dictate of the Twin Gods
plays:
  - {activate: X, option: 3}
  - {cast: Lightning Bolt, by: opponent, targets: [you], order: [Dictate of the Twin Gods]}
expect:
  life: {you: 19}
only_understood: true
