title: With two creatures that take your damage, the one that takes any takes it all
source: Official ruling on Palisade Giant, 2012-10-01
note: Each effect applies to the whole event, and once (616.1, 614.5, 614.9).
for:
  X:
    cards: ["Palisade Giant", "Protector of the Crown"]
board: [X, {card: X, id: Other}]
plays: [{cast: Lightning Blast, by: opponent, targets: [you]}]
given: {objects: {Other: {damage: {at_least: 1}}}}
expect: {life: {you: 20}, objects: {X: {damage: 0}, Other: {damage: 4}}}
only_understood: true
