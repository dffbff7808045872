title: "Each further Manufactor triples the tokens: three of them make nine of each"
source: "Official ruling on Academy Manufactor, 2021-06-18"
note: "Each replacement effect applies once to each token that the others make (614.5, 616.1f). The ruling has eighteen, for 3 to the 17th; three are tried here."
for:
  X:
    cards: ["Academy Manufactor"]
board:
  - {card: X, count: 3}
plays:
  - {cast: Thraben Inspector}
expect:
  counts: [{name: Clue Token, count: 9}, {name: Food Token, count: 9}, {name: Treasure Token, count: 9}]
only_understood: true
