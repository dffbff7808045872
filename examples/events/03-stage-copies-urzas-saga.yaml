title: Thespian's Stage keeps what it gained as Urza's Saga when it copies a Forest
board:
  - Urza's Saga
  - Thespian's Stage
  - Forest
  - {resolve: Thespian's Stage, id: first copy, targets: [Urza's Saga]}
  - {put_counters: {lore: 1}, targets: [Thespian's Stage]}
  - {resolve: Thespian's Stage, id: chapter I, option: 1}
  - {put_counters: {lore: 1}, targets: [Thespian's Stage]}
  - {resolve: Thespian's Stage, id: chapter II, option: 2}
  - leaves: Urza's Saga
  - {resolve: Thespian's Stage, id: second copy, option: "{2}", targets: [Forest]}
expect:
  objects:
    Thespian's Stage:
      name: Forest
      types: [Land]
      subtypes: [Forest]
      mana: [G, C]
      abilities_from: [Thespian's Stage, Urza's Saga]
  dies: []
