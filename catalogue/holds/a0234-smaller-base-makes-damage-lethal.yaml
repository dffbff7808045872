title: "Old damage kills a creature whose base toughness is lowered"
source: "Official ruling on Mass Diminish, 2019-08-23"
note: "Damage stays marked until cleanup (120.6), and is compared with toughness at every check (704.5g)."
for:
  X:
    cards: ["Mass Diminish"]
board:
  - {card: Colossal Dreadmaw, id: V, controller: opponent}
plays:
  - {cast: Flame Slash, targets: [V]}
  - {cast: X, targets: [opponent]}
expect:
  objects: {V: {zone: graveyard}}
only_understood: true
