title: "A creature that survives the damage is exiled if it is destroyed later that turn"
source: "Official ruling on Anger of the Gods, 2021-03-19"
note: "The replacement applies to any death in that turn (700.4)."
for:
  X:
    cards: ["Anger of the Gods", "Crush the Weak", "Obliterating Bolt", "Underworld Fires"]
board:
  - {card: Colossal Dreadmaw, controller: opponent}
plays:
  - {cast: X}
  - {cast: Murder, targets: [Colossal Dreadmaw]}
expect:
  objects:
    Colossal Dreadmaw: {zone: exile}
only_understood: true
