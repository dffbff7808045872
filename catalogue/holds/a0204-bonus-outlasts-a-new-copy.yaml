title: A bonus on a Mirror still applies after it becomes a copy of something else
source: Official ruling on Mirage Mirror, 2017-07-14
note: A new copy effect leaves other effects alone (707.4).
for:
  X:
    cards: ["Mirage Mirror", "Mirror of the Forebears"]
board: [{card: X, choices: {creature_type: Bear}}, Grizzly Bears, Alpine Grizzly]
plays: [{activate: X, targets: [Alpine Grizzly], responses: [{activate: X, targets: [Grizzly Bears]}, {cast: Giant Growth, by: you, targets: [X]}]}]
expect: {objects: {X: {name: Alpine Grizzly, power: 7, toughness: 5}}}
only_understood: true
