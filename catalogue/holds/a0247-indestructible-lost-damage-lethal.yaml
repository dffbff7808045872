title: A creature with lethal damage dies once the source of its indestructibility leaves
source: Official ruling on Crested Sunmare, 2017-07-14
note: Damage stays marked until cleanup (120.6) and is compared with the current toughness (704.5g). Jump has a legal target
  only if the creature survived until then.
for:
  X:
    cards: [Crested Sunmare, Kindred Boon]
board:
- card: X
  choices: {creature_type: Horse}
- card: Woodland Changeling
  counters: {divinity: 1}
plays:
- cast: Lightning Bolt
  targets: [Woodland Changeling]
- cast: Jump
  targets: [Woodland Changeling]
- cast: Vindicate
  targets: [X]
expect:
  objects:
    Woodland Changeling: {zone: graveyard}
only_understood: true
