title: A Room that was not cast has both doors locked
source: phase-rs/phase#7573
note: The engine applied the static ability of a Room that entered uncast (709.5d).
board:
  - Grizzly Bears
  - {card: "Dollmaker's Shop // Porcelain Gallery", id: Room, zone: graveyard}
  - {leaves: Room, to: battlefield}
expect:
  objects:
    Grizzly Bears: {power: 2, toughness: 2}
    Room: {mana_value: 0, colors: []}
