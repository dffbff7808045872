title: With landfall only the larger bonus of the spell happens
source: Official ruling on Groundswell, 2010-03-01
note: The spell replaces its own effect (614.15).
for:
  X:
    cards: ["Groundswell"]
board: [{card: Colossal Dreadmaw, controller: opponent}]
plays: [{play: Forest}, {cast: X, targets: [Colossal Dreadmaw]}]
expect: {objects: {Colossal Dreadmaw: {power: 10}}}
only_understood: true
