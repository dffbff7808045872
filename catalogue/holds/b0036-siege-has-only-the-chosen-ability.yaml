title: "A Siege has only the ability that was chosen as it entered"
source: "Official ruling on Palace Siege, 2014-11-24"
note: "An anchor word gives the ability only if that word was chosen (614.12c)."
for:
  X:
    cards: ["Palace Siege"]
board:
  - {card: Grizzly Bears, zone: graveyard}
plays:
  - {cast: X, choices: {mode: Dragons}}
  - {end_turn: true}
  - {end_turn: true}
  - {begin: upkeep}
expect:
  life: {you: 22, opponent: 18}
  objects: {Grizzly Bears: {zone: graveyard}}
only_understood: true
