title: A token copy does not come back as an Aura when it dies, though the card does
source: Official ruling on Bronzehide Lion, 2020-01-24
note: A token that has left the battlefield cannot return (111.8).
for:
  X:
    cards: [Bronzehide Lion, Old-Growth Troll]
board:
- X
- {card: X, id: Token, token: true, copy_of: X}
- Forest
- Grizzly Bears
plays:
- cast: Murder
  targets: [Token]
- cast: Hero's Downfall
  targets: [X]
expect:
  objects:
    Token: {zone: gone}
    X:
      zone: battlefield
      types: [Enchantment]
only_understood: true
