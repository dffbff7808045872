title: "A creature that is given lifelink a second time gains life only once for its damage"
source: "Official ruling on Aspect of Lamprey, 2020-01-24"
note: "Lifelink is a result of the damage, and more instances add nothing (702.15b, 702.15f)."
for:
  X:
    cards: ["Aspect of Lamprey", "Butcher's Glee", "Eternal Thirst", "Grotesque Mutation", "Mark of the Vampire", "Moment of Heroism", "Sentinel's Mark", "Unflinching Courage"]
board:
  - Child of Night
plays:
  - {cast: X, targets: [Child of Night]}
  - {do: "This creature deals 3 damage to target opponent.", source: Child of Night, targets: [opponent]}
expect:
  objects:
    Child of Night: {instances: {lifelink: 2}}
  life: {you: 23, opponent: 17}
only_understood: true
