title: "A creature without flying that arrives later in the turn cannot block either"
source: "Official ruling on Magmatic Chasm, 2016-04-08"
note: "The effect changes no characteristics, so its set is not fixed (611.2c)."
for:
  X:
    cards: ["Magmatic Chasm"]
board:
  - Hill Giant
plays:
  - {cast: X}
  - {cast: Ashcoat Bear, by: opponent}
  - {attack: [Hill Giant]}
  - {block: {Ashcoat Bear: Hill Giant}}
expect:
  illegal: {play: 4}
only_understood: true
