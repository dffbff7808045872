title: A creature that becomes a copy of a token has what the token was created with, and is no token
source: Official ruling on Artisan of Forms, 2013-09-15
note: The copiable values of a token are those that it was created with, and being a token is not one of them (707.2).
for:
  X:
    cards: ["Artisan of Forms", "Cemetery Puca", "Renegade Doppelganger"]
cards: [{name: Cleric, type_line: Token Enchantment Artifact Creature — Cleric, colors: [W], power: "2", toughness: "1"}]
board: [X, Cleric, {resolve: Turn to Frog, targets: [Cleric]}, {resolve: Giant Growth, targets: [Cleric]}, {resolve: X, targets: [Cleric]}]
plays: []
expect: {objects: {X: {name: Cleric, base_power: 2, base_toughness: 1, colors: [W], subtypes: {has: [Cleric]}, token: false}}}
only_understood: true
