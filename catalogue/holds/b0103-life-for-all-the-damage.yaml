title: "You gain life for all the damage dealt, not just the blocker's toughness"
source: "Official ruling on Spirit Link, 2008-04-01"
note: "All combat damage is assigned to a lone blocker, and the trigger counts what was dealt (603.2)."
for:
  X:
    cards: ["Spirit Link", "Vampiric Link"]
board:
  - Craw Wurm
  - {card: X, attached_to: Craw Wurm}
  - {card: Llanowar Elves, controller: opponent}
plays:
  - {attack: [Craw Wurm]}
  - {block: {Llanowar Elves: Craw Wurm}}
  - {combat_damage: true}
expect:
  life: {you: 26, opponent: 20}
only_understood: true
