title: "Excess damage allows for marked damage, and ignores indestructible and prevention"
source: "Official ruling on Flame Spill, 2020-04-17"
note: "Excess is what goes beyond lethal damage, which takes marked damage into account (120.4a), before prevention applies (120.4b)."
for:
  X:
    cards: ["Flame Spill"]
board:
  - {card: Darksteel Gargoyle, id: V, controller: opponent, damage: 1}
  - {card: Inviolability, attached_to: V, controller: opponent}
plays:
  - {cast: X, targets: [V]}
expect:
  life: {opponent: 18}
  objects: {V: {zone: battlefield, damage: 1}}
only_understood: true
