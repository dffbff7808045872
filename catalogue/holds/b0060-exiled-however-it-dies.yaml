title: "The creature is exiled if it dies later that turn, even when the damage was prevented"
source: "Official ruling on Lava Coil, 2018-10-05"
note: "The replacement effect is made for the target, whatever came of the damage (614.1a, 700.4)."
for:
  X:
    cards: ["Lava Coil", "Magma Spray", "Puncturing Blow", "Scorchmark"]
board:
  - {card: Grizzly Bears, controller: opponent}
  - {card: Inviolability, attached_to: Grizzly Bears, controller: opponent}
plays:
  - {cast: X, targets: [Grizzly Bears]}
  - {cast: Murder, targets: [Grizzly Bears]}
expect:
  objects: {Grizzly Bears: {zone: exile}}
only_understood: true
