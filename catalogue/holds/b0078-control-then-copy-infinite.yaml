title: A creature taken by Gather Specimens enters as the copy, and so does not enter tapped
source: Official ruling on Essence of the Wild, 2011-09-22
note: Control effects apply first (616.1b), then copy effects (616.1c), then whatever still applies (616.1f).
for:
  X:
    cards: [Infinite Reflection]
active: opponent
board:
- Hill Giant
- {card: X, attached_to: Hill Giant}
plays:
- {cast: Gather Specimens, by: you}
- {cast: Diregraf Ghoul, by: opponent}
expect:
  objects:
    Diregraf Ghoul: {controller: you, name: Hill Giant, tapped: false}
only_understood: true
