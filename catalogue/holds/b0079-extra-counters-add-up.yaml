title: Two lords that give an entering creature a counter give it two
source: Official ruling on Bramblewood Paragon, 2008-04-01
note: Each replacement effect applies once (614.5, 616.1).
for:
  X:
    cards: ["Bramblewood Paragon", "Oona's Blackguard", "Sage of Fables"]
board: [{card: X, count: 2}]
plays: [{cast: Woodland Changeling}]
expect: {objects: {Woodland Changeling: {counters: {"+1/+1": 2}}}}
only_understood: true
