title: A damaged creature dies when the permanents that it counts leave
source: Official ruling on Deadeye Plunderers, 2017-09-29
note: Damage stays marked until cleanup (120.6) and is compared with the current toughness (704.5g). Jump has a legal target
  only if the creature survived until then.
for:
  X:
    cards: [Deadeye Plunderers, Pride Sovereign]
board:
- X
- {card: Universal Automaton, count: 2}
plays:
- cast: Lightning Bolt
  targets: [X]
- cast: Jump
  targets: [X]
- {cast: Shatterstorm}
expect:
  objects:
    X: {zone: graveyard}
only_understood: true
