title: "A trampler need assign only toughness to a Dinosaur whose damage is cut to 1"
source: "Official ruling on Temple Altisaur, 2018-01-19"
note: "Lethal damage for trample is judged without prevention effects (702.19b)."
for:
  X:
    cards: ["Temple Altisaur"]
board:
  - {card: Colossal Dreadmaw, id: A}
  - {card: X, controller: opponent}
  - {card: Frenzied Raptor, id: B, controller: opponent}
plays:
  - {attack: [A]}
  - {block: {B: A}}
  - {combat_damage: true, assign: {A: {B: 2, opponent: 4}}}
expect:
  life: {opponent: 16}
  objects: {B: {zone: battlefield, damage: 1}}
only_understood: true
