title: "A static bonus counts toward the power with which a creature enters, and a later spell does not"
source: "Official ruling on Elemental Bond, 2015-06-22"
note: "The trigger looks at the creature just after it enters, with continuous effects (603.6a, 603.10)."
for:
  X:
    cards: ["Elemental Bond", "Kiora, Behemoth Beckoner", "Kronch Wrangler", "Territorial Boar"]
board:
  - X
  - Glorious Anthem
  - Gaea's Anthem
plays:
  - {cast: Ornithopter}
  - {cast: Giant Growth, targets: [Ornithopter]}
  - {cast: Grizzly Bears}
expect:
  triggered: {X: 1}
only_understood: true
