title: "With two such guards you pick the one that takes the damage"
source: "Official ruling on Martyrs of Korlis, 2004-10-04"
note: "The affected player picks a replacement effect (616.1), and the other then has nothing to apply to."
for:
  X:
    cards: ["Martyrs of Korlis", "Veteran Bodyguard"]
active: opponent
board:
  - {card: X, id: A}
  - {card: X, id: B}
  - {card: Alpha Myr, id: M, controller: opponent}
plays:
  - {attack: [M]}
  - {block: {}}
  - {combat_damage: true, order: [B, A]}
expect:
  life: {you: 20}
  objects: {A: {damage: 0}, B: {damage: 2}}
only_understood: true
