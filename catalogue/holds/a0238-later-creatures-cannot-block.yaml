title: "A creature that arrives after the spell cannot block either"
source: "Official ruling on Cosmotronic Wave, 2018-10-05"
note: "An effect that changes the rules and no characteristic also affects objects that come later (611.2c)."
for:
  X:
    cards: ["Cosmotronic Wave"]
board:
  - Grizzly Bears
plays:
  - {cast: X}
  - {cast: Ambush Viper, by: opponent}
  - {attack: [Grizzly Bears]}
  - {block: {Ambush Viper: Grizzly Bears}}
expect:
  illegal: {play: 4}
only_understood: true
