title: A token copy of an artifact token has what that token was created with
source: Official ruling on Cogwork Assembler, 2017-02-09
note: Other effects on the original are not copiable (707.2).
for:
  X:
    cards: ["Cogwork Assembler", "Echo Storm", "Mechanized Production", "Saheeli, the Gifted"]
cards: [{name: Cleric, type_line: Token Enchantment Artifact Creature — Cleric, colors: [W], power: "2", toughness: "1"}]
board: [Cleric, {resolve: Turn to Frog, targets: [Cleric]}, {resolve: Giant Growth, targets: [Cleric]}, {card: Cleric, id: Token, token: true, copy_of: Cleric, created_by: X}]
expect: {objects: {Cleric: {power: 4}, Token: {name: Cleric, base_power: 2, base_toughness: 1, colors: [W], subtypes: {has: [Cleric]}}}}
only_understood: true
