title: "A tapped creature that is exiled and returned comes back untapped, unless something makes it enter tapped"
source: "Official ruling on Justiciar's Portal, 2019-01-25"
note: "It is a new object (400.7), and permanents enter untapped by default (110.5b)."
for:
  X:
    cards: ["Justiciar's Portal", "Teferi's Time Twist"]
board:
  - {card: Grizzly Bears, tapped: true}
  - Diregraf Ghoul
  - {card: X, id: First, zone: hand}
  - {card: X, id: Second, zone: hand}
plays:
  - {cast: First, targets: [Grizzly Bears]}
  - {cast: Second, targets: [Diregraf Ghoul]}
  - {begin: end}
expect:
  objects:
    Grizzly Bears: {zone: battlefield, tapped: false}
    Diregraf Ghoul: {zone: battlefield, tapped: true}
only_understood: true
