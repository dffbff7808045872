title: "Static prevention and protection stop no unpreventable damage, but an added effect happens once"
source: "Official ruling on Leyline of Punishment, 2010-08-15"
note: "Prevention effects still apply once to unpreventable damage; they prevent none, but their other effects happen (615.12, 615.12a)."
for:
  X:
    cards: ["Leyline of Punishment", "Unstable Footing"]
board:
  - {card: Phantom Centaur, id: P, counters: {"+1/+1": 5}}
  - {card: Kor Firewalker, id: F, counters: {"+1/+1": 1}}
plays:
  - {cast: X}
  - {cast: Pyroclasm}
expect:
  objects: {P: {damage: 2, counters: {"+1/+1": 4}}, F: {damage: 2}}
only_understood: true
