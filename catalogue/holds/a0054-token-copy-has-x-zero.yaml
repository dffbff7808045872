title: "A token copy of something with X in its cost counts X as 0"
source: "Official ruling on Cogwork Assembler, 2017-02-09"
note: "Off the stack X is 0 (202.3e)."
for:
  X:
    cards: ["Cogwork Assembler", "Echo Storm", "Faerie Artisans", "Mechanized Production", "Saheeli Rai", "Saheeli's Artistry", "Saheeli, the Gifted", "Stolen Identity", "Urza, Prince of Kroog"]
  Y:
    cards: ["Walking Ballista", "Hangarback Walker", "Stonecoil Serpent"]
board:
  - {card: Y, choices: {x: 3}, counters: {"+1/+1": 3}}
  - {card: Clone, id: Token, token: true, copy_of: Y, created_by: X}
expect:
  objects:
    Token: {name: Y, mana_value: 0}
only_understood: true
