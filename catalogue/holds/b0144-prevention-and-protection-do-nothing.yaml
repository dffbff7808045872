title: "Prevention spells can be cast but stop nothing, and neither does protection"
source: "Official ruling on Everlasting Torment, 2008-05-01"
note: "No prevention effect stops damage that cannot be prevented (615.12); protection is one (702.16e)."
for:
  X:
    cards: ["Everlasting Torment", "Flaring Pain"]
board:
  - {card: Kor Firewalker, id: F}
  - {card: Grizzly Bears}
plays:
  - {cast: X}
  - {cast: Safe Passage}
  - {cast: Pyroclasm, by: opponent}
expect:
  objects: {F: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}
only_understood: true
