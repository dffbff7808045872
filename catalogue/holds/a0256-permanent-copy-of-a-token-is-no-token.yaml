title: A card that may copy several kinds of permanent copies a token as it was created, and is no token
source: Official ruling on Clever Impersonator, 2014-09-20
note: The copiable values of a token are those that it was created with, and being a token is not one of them (707.2).
for:
  X:
    cards: ["Clever Impersonator", "Phyrexian Metamorph"]
cards: [{name: Cleric, type_line: Token Enchantment Artifact Creature — Cleric, colors: [W], power: "2", toughness: "1"}]
board: [Cleric, {resolve: Turn to Frog, targets: [Cleric]}, {resolve: Giant Growth, targets: [Cleric]}]
plays: [{cast: X, copy_of: Cleric}]
expect: {objects: {X: {name: Cleric, base_power: 2, base_toughness: 1, colors: [W], subtypes: {has: [Cleric]}, token: false}}}
only_understood: true
