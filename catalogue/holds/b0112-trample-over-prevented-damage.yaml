title: "A trampler need assign only toughness to a blocker whose damage is prevented"
source: "Official ruling on Everdawn Champion, 2018-01-19"
note: "Lethal damage for trample is judged without prevention effects (702.19b)."
for:
  X:
    cards: ["Everdawn Champion"]
board:
  - {card: Colossal Dreadmaw, id: A}
  - {card: X, controller: opponent}
plays:
  - {attack: [A]}
  - {block: {X: A}}
  - {combat_damage: true, assign: {A: {X: 2, opponent: 4}}}
expect:
  life: {opponent: 16}
  objects: {X: {zone: battlefield, damage: 0}}
only_understood: true
