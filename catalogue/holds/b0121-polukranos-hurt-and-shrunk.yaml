title: Polukranos takes unpreventable damage and loses that many counters too
source: Official ruling on Polukranos, Unchained, 2020-01-24
note: The rest of a prevention effect happens even if nothing is prevented (615.12), before lethal damage is checked (704.5g).
for:
  X:
    cards: ['Polukranos, Unchained']
board:
- card: X
  counters: {+1/+1: 6}
- Leyline of Punishment
plays:
- cast: Shock
  targets: [X]
expect:
  objects:
    X:
      damage: 2
      counters: {+1/+1: 4}
only_understood: true
