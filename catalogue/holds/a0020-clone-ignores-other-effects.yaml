title: A clone takes nothing from the status, counters, Equipment and other effects on its original
source: Official ruling on Altered Ego, 2016-04-08
note: Only copiable values are copied (707.2).
for:
  X:
    cards: ["Altered Ego", "Dack's Duplicate", "Stunt Double", "Wall of Stolen Identity"]
  Y:
    cards: ["Serra Angel", "Ornithopter", "Dryad Arbor"]
board: [{card: Y, tapped: true, counters: {"+1/+1": 2}}, {card: Bonesplitter, attached_to: Y}, {resolve: Turn to Frog, targets: [Y]}]
plays: [{cast: X, copy_of: Y, choices: {x: 0}}]
expect: {objects: {X: {name: Y, tapped: false, counters: {}, power: {as: {copiable: Y}}, colors: {as: {copiable: Y}}, subtypes: {lacks: [Frog]}}}}
only_understood: true
