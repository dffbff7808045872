title: "The chosen player stays the same when the artifact changes controllers"
source: "Official ruling on The Rack, 2004-10-04"
note: "The choice was made once, as it entered (614.1c), so it hurts even its new controller."
for:
  X:
    cards: ["The Rack"]
board:
  - {card: X, choices: {player: opponent}}
  - {card: Steal Artifact, controller: opponent, attached_to: X}
plays:
  - {begin: upkeep}
  - {end_turn: true}
  - {begin: upkeep}
expect:
  objects:
    X: {controller: opponent}
  triggered: {X: 1}
  life: {you: 20, opponent: 17}
only_understood: true
