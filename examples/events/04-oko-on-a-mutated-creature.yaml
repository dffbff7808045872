title: Oko's Elk loses the abilities of every card in it, even of one that mutates on later
board:
  - Serra Angel
  - {mutate: Gemrazer, to: Serra Angel}
  - {card: "Oko, Thief of Crowns", id: Oko, controller: opponent}
  - {resolve: Oko, id: Elk, option: "+1", targets: [Serra Angel]}
  - end_turn: true
  - {mutate: Dreamtail Heron, to: Serra Angel}
expect:
  objects:
    Serra Angel:
      {name: Dreamtail Heron, subtypes: [Elk], colors: [G], power: 3, toughness: 3, abilities: []}
