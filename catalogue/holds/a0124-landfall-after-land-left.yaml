title: "A landfall spell has its bonus though the land has left the battlefield"
source: "Official ruling on Tomb Hex, 2010-03-01"
note: "The condition asks about an event earlier in the turn, as the spell resolves (608.2h)."
for:
  X:
    cards: ["Tomb Hex"]
board:
  - Colossal Dreadmaw
plays:
  - {play: Forest}
  - {cast: Stone Rain, targets: [Forest]}
  - {cast: X, targets: [Colossal Dreadmaw]}
expect:
  objects:
    Colossal Dreadmaw: {power: 2, toughness: 2}
    Forest: {zone: graveyard}
only_understood: true
