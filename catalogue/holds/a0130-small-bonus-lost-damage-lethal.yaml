title: A damaged 1/1 dies when the permanent that gave it its bonus leaves
source: Official ruling on Deadeye Plunderers, 2017-09-29
note: Damage stays marked until cleanup (120.6) and is compared with the current toughness (704.5g). Jump has a legal target
  only if the creature survived until then.
for:
  X:
    cards: [Drover of the Mighty, Kumena's Speaker]
board: [X, Universal Automaton]
plays:
- cast: Hornet Sting
  targets: [X]
- cast: Jump
  targets: [X]
- cast: Shatter
  targets: [Universal Automaton]
expect:
  objects:
    X: {zone: graveyard}
only_understood: true
