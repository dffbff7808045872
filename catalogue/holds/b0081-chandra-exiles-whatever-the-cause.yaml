title: "A creature that survived the damage from Chandra is exiled if it dies later that turn"
source: "Official ruling on Chandra, Awakened Inferno, 2019-07-12"
note: "The replacement effect lasts for the turn and does not ask for a cause (614.1a, 700.4)."
for:
  X:
    cards: ["Chandra, Awakened Inferno"]
board:
  - X
  - {card: Colossal Dreadmaw, id: V, controller: opponent}
plays:
  - {activate: X, option: 3, choices: {x: 1}, targets: [V]}
  - {cast: Innocent Blood}
expect:
  objects: {V: {zone: exile}}
only_understood: true
