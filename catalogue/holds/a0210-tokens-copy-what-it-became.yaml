title: "The tokens copy what their source has become by the time the trigger resolves"
source: "Official ruling on Nacatl War-Pride, 2007-05-01"
note: "The ability reads its source as it resolves (608.2h), and copy effects are copiable (707.3)."
for:
  X:
    cards: ["Nacatl War-Pride"]
board:
  - X
  - {card: Hill Giant, controller: opponent}
plays:
  - {attack: [X], hold_triggers: true}
  - {do: Target creature becomes a copy of another target creature until end of turn., targets: [X, Hill Giant]}
  - {resolve_triggers: true}
expect:
  counts: [{name: Hill Giant, controller: you, count: 2}, {name: X, count: 0}]
only_understood: true
