title: "Counters and bonuses that a creature will have on the battlefield earn no discount"
source: "Official ruling on Goreclaw, Terror of Qal Sisma, 2018-07-13"
note: "On the stack the spell has no counters, and effects on permanents do not apply to it (109.2, 614.1c)."
for:
  X:
    cards: ["Goreclaw, Terror of Qal Sisma"]
board:
  - X
  - Glorious Anthem
plays:
  - {cast: Triskelion}
  - {cast: Hill Giant}
  - {cast: Craw Wurm}
expect:
  costs: {Triskelion: "{6}", Hill Giant: "{3}{R}", Craw Wurm: "{2}{G}{G}"}
only_understood: true
