title: A token copy of a creature token has what that token was created with
source: Official ruling on Littjara Mirrorlake, 2021-02-05
note: Other effects on the original are not copiable (707.2).
for:
  X:
    cards: ["Littjara Mirrorlake", "Orvar, the All-Form"]
cards: [{name: Cleric, type_line: Token Enchantment Artifact Creature — Cleric, colors: [W], power: "2", toughness: "1"}]
board: [Cleric, {resolve: Turn to Frog, targets: [Cleric]}, {resolve: Giant Growth, targets: [Cleric]}, {card: Cleric, id: Token, token: true, copy_of: Cleric, created_by: X}]
expect: {objects: {Cleric: {power: 4}, Token: {name: Cleric, base_power: 2, base_toughness: 1, colors: [W], subtypes: {has: [Cleric]}}}}
only_understood: true
