title: "A creature that survived the damage is exiled if it dies later that turn"
source: "Official ruling on Reduce to Ashes, 2019-07-12"
note: "The replacement effect lasts for the turn and does not ask for a cause (614.1a, 700.4)."
for:
  X:
    cards: ["Reduce to Ashes", "Scorching Dragonfire"]
board:
  - {card: Colossal Dreadmaw, id: V, controller: opponent}
plays:
  - {cast: X, targets: [V]}
  - {cast: Innocent Blood}
expect:
  objects: {V: {zone: exile}}
only_understood: true
