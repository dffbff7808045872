title: Cards drawn in place of a replaced draw are not revealed or discarded
source: Official ruling on Fa'adiyah Seer, 2007-02-01
note: The further action is not done to them (614.11b).
for:
  X:
    cards: ["Fa'adiyah Seer", "Sindbad"]
board: [X, Thought Reflection, {card: Grizzly Bears, zone: library}, {card: Hill Giant, zone: library}]
plays: [{activate: X}]
expect: {objects: {Grizzly Bears: {zone: hand}, Hill Giant: {zone: hand}}}
only_understood: true
