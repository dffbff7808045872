title: A creature taken by Gather Specimens enters as the copy, and so does not enter tapped
source: Official ruling on Essence of the Wild, 2011-09-22
note: Control effects apply first (616.1b), then copy effects (616.1c), then whatever still applies (616.1f).
for:
  X:
    cards: [Essence of the Wild]
active: opponent
board: [X]
plays:
- {cast: Gather Specimens, by: you}
- {cast: Diregraf Ghoul, by: opponent}
expect:
  objects:
    Diregraf Ghoul: {controller: you, name: X, tapped: false}
only_understood: true
