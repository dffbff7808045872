title: "Creatures still enter tapped or with counters while entering triggers nothing"
source: "Official ruling on Hushwing Gryff, 2014-07-18"
note: "Those are replacement effects, not triggers (614.1c)."
for:
  X:
    cards: ["Hushwing Gryff", "Tocatli Honor Guard", "Torpor Orb"]
board:
  - X
plays:
  - {cast: Spike Feeder}
  - {cast: Diregraf Ghoul}
  - {cast: Elvish Visionary}
expect:
  objects:
    Spike Feeder: {counters: {"+1/+1": 2}}
    Diregraf Ghoul: {tapped: true}
  drawn: {you: 0}
only_understood: true
