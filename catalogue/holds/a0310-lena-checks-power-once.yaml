title: "Lena checks power once: a creature that grows stays indestructible, and one that arrives is not"
source: "Official ruling on Lena, Selfless Champion, 2018-07-13"
note: "The set of affected objects is fixed as the effect begins (611.2c)."
for:
  X:
    cards: ["Lena, Selfless Champion"]
board:
  - X
  - Grizzly Bears
  - Hill Giant
plays:
  - {activate: X}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {cast: Savannah Lions}
expect:
  objects: {Grizzly Bears: {power: 5, keywords: [indestructible]}, Hill Giant: {keywords: []}, Savannah Lions: {keywords: []}}
only_understood: true
