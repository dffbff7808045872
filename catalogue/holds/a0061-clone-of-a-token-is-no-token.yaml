title: A card that enters as a copy of a token has what the token was created with, and is no token
source: Official ruling on Dack's Duplicate, 2014-05-29
note: The copiable values of a token are those that it was created with, and being a token is not one of them (707.2).
for:
  X:
    cards: ["Dack's Duplicate", "Estrid's Invocation", "Evil Twin", "Glasspool Mimic // Glasspool Shore", "Mercurial Pretender", "Mirror Image", "Mirrormade", "Moritte of the Frost", "Phantasmal Image", "Protean Raider", "Spark Double", "Vizier of Many Faces", "Wall of Stolen Identity"]
cards: [{name: Cleric, type_line: Token Enchantment Artifact Creature — Cleric, colors: [W], power: "2", toughness: "1"}]
board: [Cleric, {resolve: Turn to Frog, targets: [Cleric]}, {resolve: Giant Growth, targets: [Cleric]}]
plays: [{attack: [Cleric]}, {combat_damage: true}, {cast: X, copy_of: Cleric}]
expect: {objects: {X: {name: Cleric, base_power: 2, base_toughness: 1, colors: [W], subtypes: {has: [Cleric]}, token: false}}}
only_understood: true
