title: "The Equipment has a creature type through kindred, and Equipment through artifact"
source: "Official ruling on Cloak and Dagger, 2008-04-01"
note: "Kindred shares the creature types (205.3m, 308.2); a subtype goes when its card type goes (205.1a)."
for:
  X:
    cards: ["Cloak and Dagger", "Diviner's Wand", "Obsidian Battle-Axe", "Thornbite Staff"]
board:
  - X
  - {card: X, id: B}
  - {effect: Target permanent becomes an enchantment until end of turn., id: E, targets: [B]}
expect:
  objects: {X: {types: [Kindred, Artifact], subtypes: {as: printed, has: [Equipment]}}, B: {subtypes: []}}
only_understood: true
