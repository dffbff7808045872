title: An older bonus and a counter still apply after a spell or ability sets a base size
source: Official ruling on Beastbreaker of Bala Ged, 2010-06-15
note: Setting is layer 7b and modifying is 7c, whatever the timestamps (613.4b, 613.4c).
for:
  X:
    cards: ["Dance of the Skywise", "Dragonshift", "Gift of Tusks", "Gigantomancer", "Humble", "Turn // Burn", "Turn to Frog", "Warkite Marauder"]
  Y:
    cards: ["Tarmogoyf", "Ornithopter", "Isamaru, Hound of Konda"]
board: [{card: Y, counters: {"+1/+1": 1}}, Craw Wurm, {resolve: Giant Growth, targets: [Y]}, {resolve: X, id: First, targets: [Y]}, {resolve: X, id: Second, targets: [Craw Wurm]}]
expect: {objects: {Y: {power: {as: {object: Craw Wurm}, plus: 4}, toughness: {as: {object: Craw Wurm}, plus: 4}}}}
only_understood: true
