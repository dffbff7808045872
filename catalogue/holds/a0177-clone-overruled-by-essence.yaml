title: A Clone enters as what the outside copy effect says, in either order
source: Official ruling on Essence of the Wild, 2011-09-22
note: Both are copy effects (616.1c). The outside one either overwrites what Clone chose or removes its ability first (616.1f).
for:
  X:
    cards: [Essence of the Wild]
board:
- X
- {card: Serra Angel, controller: opponent}
plays:
- {cast: Clone, copy_of: Serra Angel}
expect:
  objects:
    Clone: {zone: battlefield, name: X}
only_understood: true
