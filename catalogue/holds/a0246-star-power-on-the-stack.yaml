title: "A spell with a star for power is protected if the star is worth 5"
source: "Official ruling on Spellbreaker Behemoth, 2009-05-01"
note: "A characteristic-defining ability works in every zone, the stack included (604.3)."
for:
  X:
    cards: ["Spellbreaker Behemoth"]
board:
  - X
  - {card: Swamp, count: 5}
  - {card: Forest, zone: hand, count: 2}
plays:
  - {cast: Nightmare, responses: [{cast: Cancel, by: opponent, targets: [Nightmare]}]}
  - {cast: Maro, responses: [{cast: Cancel, by: opponent, targets: [Maro]}]}
expect:
  objects: {Nightmare: {zone: battlefield}, Maro: {zone: graveyard}}
only_understood: true
