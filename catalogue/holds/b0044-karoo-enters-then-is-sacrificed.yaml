title: "Such a land really enters, and a trigger then sacrifices it"
source: "Official ruling on Coral Atoll, 2006-02-01"
note: "The ability begins with \"when\", so it is triggered (603.1, 603.6a)."
for:
  X:
    cards: ["Coral Atoll", "Dormant Volcano", "Everglades", "Jungle Basin", "Karoo"]
board:
  - Steppe Lynx
plays:
  - {play: X}
expect:
  triggered: {X: 1, Steppe Lynx: 1}
  objects: {X: {zone: graveyard}}
only_understood: true
