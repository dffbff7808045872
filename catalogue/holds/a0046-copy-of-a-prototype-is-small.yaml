title: A copy of a prototyped permanent has the size, color and cost of the prototype
source: Official ruling on Arcane Proxy, 2022-10-14
note: The prototype values are copiable (718.2a, 718.3d). Being colored, the copy gets nothing from Ruination Guide.
for:
  X:
    cards: ["Arcane Proxy", "Autonomous Assembler", "Blitz Automaton", "Boulderbranch Golem", "Combat Thresher", "Cradle Clearcutter", "Depth Charge Colossus", "Fallaji Dragon Engine", "Goring Warplow", "Hulking Metamorph", "Iron-Craw Crusher", "Phyrexian Fleshgorger", "Rootwire Amalgam", "Rust Goliath", "Skitterbeam Battalion", "Spotter Thopter", "Steel Seraph", "Woodcaller Automaton"]
board: [{card: X, prototyped: true}, {card: Clone, copy_of: X}, {card: X, id: Token, token: true, copy_of: X, created_by: Cackling Counterpart}, Ruination Guide]
expect:
  objects:
    Clone: {power: {as: {copiable: X}}, toughness: {as: {object: X}}, colors: {as: {object: X}}, mana_value: {as: {object: X}}}
    Token: {power: {as: {copiable: X}}, toughness: {as: {object: X}}, colors: {as: {object: X}}, mana_value: {as: {object: X}}}
only_understood: true
