title: "Excess damage allows for marked damage, and ignores indestructible"
source: "Official ruling on Pigment Storm, 2021-04-16"
note: "Excess is what goes beyond lethal damage, which takes marked damage into account (120.4a)."
for:
  X:
    cards: ["Pigment Storm"]
board:
  - {card: Darksteel Gargoyle, id: V, controller: opponent, damage: 1}
plays:
  - {cast: X, targets: [V]}
expect:
  life: {opponent: 17}
  objects: {V: {zone: battlefield, damage: 3}}
only_understood: true
