title: A creature enters with the counter that its new creature type earns
source: Official ruling on Conspiracy, 2017-09-29
note: How it enters goes by what it would be on the battlefield (614.12).
for:
  X:
    cards: ["Conspiracy", "Xenograft"]
  Y:
    cards: ["Runeclaw Bear", "Ornithopter", "Isamaru, Hound of Konda"]
board: [{card: X, choices: {creature_type: Warrior}}, Bramblewood Paragon]
plays: [{cast: Y}]
expect: {objects: {Y: {counters: {"+1/+1": 1}}}}
only_understood: true
