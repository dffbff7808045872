title: "What your creatures gain as an ability resolves is not gained by one that comes later"
source: "Official ruling on Ajani, Inspiring Leader, 2019-07-12"
note: "The set of affected objects is fixed as the effect begins (611.2c)."
for:
  X:
    cards: ["Ajani, Inspiring Leader", "Deafening Clarion", "Elspeth, Undaunted Hero", "Garruk, Savage Herald", "Loxodon Sergeant", "Nimble Trapfinder", "Squad Commander", "Thundering Ceratok", "Vivien of the Arkbow"]
board:
  - {card: Changeling Outcast, count: 4}
  - {card: Grizzly Bears, id: Old}
  - {resolve: X, id: E}
  - {card: Grizzly Bears, id: New}
expect:
  objects: {New: {power: 2, toughness: 2, abilities: []}}
  order: {"6": [E]}
only_understood: true
