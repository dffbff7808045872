title: A battle enters with defense counters and does not die at once
source: phase-rs/phase#622
note: The engine put it in the graveyard (310.4b).
board:
  - {card: Invasion of Theros, entering: true}
expect:
  objects:
    Invasion of Theros: {types: [Battle], subtypes: [Siege], enters: {has: [with_counters]}}
  dies: []
