title: With landfall only the larger draw of the spell happens
source: Official ruling on Groundswell, 2010-03-01
note: The spell replaces its own effect (614.15).
for:
  X:
    cards: ["Mysteries of the Deep"]
board: [{card: Colossal Dreadmaw, controller: opponent}]
plays: [{play: Forest}, {cast: X}]
expect: {drawn: {you: 3}}
only_understood: true
