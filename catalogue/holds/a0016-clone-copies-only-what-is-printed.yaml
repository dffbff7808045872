title: "What enters as a copy takes no status, counter, Aura or other effect from its original"
source: "Official ruling on Clone, 2012-07-01"
note: "Only printed values, as changed by other copy effects, are copiable (707.2)."
for:
  X:
    cards: ["Clone", "Cursed Mirror", "Gigantoplasm", "Jwari Shapeshifter", "Phantasmal Image", "Progenitor Mimic", "Vizier of Many Faces"]
board:
  - {card: Kor Bladewhirl, id: O, tapped: true, counters: {"+1/+1": 2}}
  - {card: Rancor, attached_to: O}
  - {resolve: Turn to Frog, targets: [O]}
  - {resolve: Giant Growth, targets: [O]}
plays:
  - {cast: X, copy_of: O}
expect:
  objects: {O: {colors: [U]}, X: {name: Kor Bladewhirl, colors: [W], subtypes: {has: [Kor, Ally], lacks: [Frog]}, keywords: {lacks: [trample]}, power: 2, toughness: 2, tapped: false, counters: {}}}
only_understood: true
