title: While damage cannot be prevented, a shield can be cast but stops nothing, and a Phantom still loses its counter
source: Official ruling on Leyline of Punishment, 2010-08-15
note: Prevention effects still apply and have their other effects, but prevent nothing (615.12).
for:
  X:
    cards: [Leyline of Punishment, Unstable Footing]
board:
- card: Phantom Nishoba
  counters: {+1/+1: 7}
plays:
- {cast: X}
- cast: Mending Hands
  targets: [you]
- cast: Lightning Bolt
  targets: [you]
- cast: Shock
  targets: [Phantom Nishoba]
expect:
  life: {you: 17}
  objects:
    Phantom Nishoba:
      damage: 2
      counters: {+1/+1: 6}
only_understood: true
