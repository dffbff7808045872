title: "A Siege set to Khans does not have its Dragons ability"
source: "Official ruling on Citadel Siege, 2014-11-24"
note: "An anchor word gives the ability only if that word was chosen (614.12c)."
for:
  X:
    cards: ["Citadel Siege"]
board:
  - Grizzly Bears
  - {card: Hill Giant, controller: opponent}
plays:
  - {cast: X, choices: {mode: Khans}}
  - {begin: combat}
  - {end_turn: true}
  - {begin: combat}
expect:
  objects: {Grizzly Bears: {counters: {"+1/+1": 2}}, Hill Giant: {tapped: false}}
only_understood: true
