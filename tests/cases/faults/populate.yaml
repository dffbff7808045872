title: "Populating a token copy copies what that token copies"
source: "Official ruling on Rootborn Defenses, 2013-04-15, restated"
board:
  - Serra Angel
  - {card: Serra Angel, id: T1, token: true, copy_of: Serra Angel, created_by: Cackling Counterpart}
  - {card: Serra Angel, id: T2, token: true, copy_of: T1, created_by: Rootborn Defenses}
expect:
  objects: {T2: {name: Serra Angel, power: 4, mana_value: 5, keywords: [flying, vigilance]}}
