title: After a ferocious Wild Slash, damage stays unpreventable when the big creature is gone
source: Official ruling on Wild Slash, 2014-11-24
note: Ferocious is checked once, as the spell resolves (608.2h).
for:
  X:
    cards: [Wild Slash]
board: [Craw Wurm]
plays:
- cast: X
  targets: [opponent]
- cast: Murder
  targets: [Craw Wurm]
- cast: Mending Hands
  by: opponent
  targets: [opponent]
- cast: Lightning Bolt
  targets: [opponent]
expect:
  life: {opponent: 15}
only_understood: true
