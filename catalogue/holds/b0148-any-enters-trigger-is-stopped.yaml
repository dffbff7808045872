title: "A trigger for any permanent entering is stopped for a creature and not for a land"
source: "Official ruling on Hushwing Gryff, 2014-07-18"
note: "What counts is the event, a creature entering, however the trigger is worded (603.2, 603.6a)."
for:
  X:
    cards: ["Hushwing Gryff", "Torpor Orb"]
board:
  - X
  - Amulet of Vigor
plays:
  - {cast: Diregraf Ghoul}
  - {play: Selesnya Guildgate}
expect:
  objects: {Diregraf Ghoul: {tapped: true}, Selesnya Guildgate: {tapped: false}}
  triggered: {Amulet of Vigor: 1}
only_understood: true
