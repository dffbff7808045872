title: A token copy of a clone is a copy of what the clone copies
source: Official ruling on Flamerush Rider, 2014-11-24
note: A copy effect changes the copiable values (707.3).
for:
  X:
    cards: ["Flamerush Rider", "Hofri Ghostforge", "Inalla, Archmage Ritualist", "Mirror March", "Mythos of Illuna", "Nightmare Shepherd", "Krothuss, Lord of the Deep", "Supplant Form", "Thousand-Faced Shadow"]
  Y:
    cards: ["Dark Confidant", "Azami, Lady of Scrolls", "Arcane Proxy", "Woodland Changeling"]
board: [{card: Y, controller: opponent}, {card: Clone, copy_of: Y}, {card: Clone, id: Token, token: true, copy_of: Clone, created_by: X}]
expect: {objects: {Token: {name: Y, colors: {as: {object: Y}}, mana_value: {as: {object: Y}}, subtypes: {has: [Wizard]}}}}
only_understood: true
