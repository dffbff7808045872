title: Sacrificing a token finds a card of mana value 1
source: Official ruling on Birthing Pod, 2011-06-01
note: A token with no mana cost has mana value 0 (202.3a).
for:
  X:
    cards: ["Birthing Pod", "Oswald Fiddlebender"]
cards: [{name: Cleric, type_line: Token Enchantment Artifact Creature — Cleric, colors: [W], power: "2", toughness: "1"}]
board: [X, Cleric, {card: Signal Pest, zone: library}]
plays: [{activate: X, pay: [Cleric], decisions: {you: {picks: [Signal Pest]}}}]
expect: {objects: {Signal Pest: {zone: battlefield}}}
only_understood: true
