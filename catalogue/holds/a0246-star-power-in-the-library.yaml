title: "A search by power sees what a star is worth in the library"
source: "Official ruling on Imperial Recruiter, 2008-10-01"
note: "A characteristic-defining ability works in every zone (604.3)."
for:
  X:
    cards: ["Imperial Recruiter"]
board:
  - {card: Maro, zone: library}
  - {card: Forest, zone: hand, count: 3}
  - {card: Nightmare, zone: library}
  - {card: Swamp, count: 2}
plays:
  - {cast: X}
expect:
  objects: {Maro: {zone: library, power: {at_least: 3}}}
only_understood: true
