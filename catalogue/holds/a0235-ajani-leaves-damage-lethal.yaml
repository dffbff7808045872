title: A damaged Court Cleric dies when the Ajani leaves
source: Official ruling on Court Cleric, 2018-07-13
note: Damage stays marked until cleanup (120.6) and is compared with the current toughness (704.5g). Jump has a legal target
  only if the creature survived until then.
for:
  X:
    cards: [Court Cleric]
board: [X, Ajani Goldmane]
plays:
- cast: Hornet Sting
  targets: [X]
- cast: Jump
  targets: [X]
- cast: Vindicate
  targets: [Ajani Goldmane]
expect:
  objects:
    X: {zone: graveyard}
only_understood: true
