title: A token has mana value 0 unless it copies something
source: Official ruling on Birthing Pod, 2011-06-01
note: It has no mana cost (202.3a), but a copy takes one (707.2).
for:
  X:
    cards: ["Pernicious Deed"]
cards: [{name: Cleric, type_line: Token Enchantment Artifact Creature — Cleric, colors: [W], power: "2", toughness: "1"}]
board: [X, Cleric, Grizzly Bears, {card: Grizzly Bears, id: Token, token: true, copy_of: Grizzly Bears}]
plays: [{activate: X, choices: {x: 0}}]
expect: {objects: {Cleric: {zone: gone}, Token: {zone: battlefield, mana_value: 2}}}
only_understood: true
