title: "Control lasts though the creature gains shroud and stops being a creature"
source: "Official ruling on Old Man of the Sea, 2009-10-01"
note: "Targets are checked only on resolution (608.2b), and the stated duration has not ended (611.2b, 208.3)."
for:
  X:
    cards: ["Old Man of the Sea", "Rubinia Soulsinger", "Willow Satyr"]
board:
  - X
  - {card: "Isamaru, Hound of Konda", id: Dog, controller: opponent}
plays:
  - {activate: X, targets: [Dog]}
  - {cast: One with the Stars, targets: [Dog]}
  - {do: "Target permanent gains shroud until end of turn.", targets: [Dog]}
expect:
  objects:
    Dog: {controller: you, types: [Enchantment], keywords: [shroud]}
only_understood: true
