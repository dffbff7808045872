title: "A copy of the hasty token has haste if that was an exception to the copying"
source: "Official ruling on Twinflame, 2014-04-26"
note: "An exception to a copy effect is part of the copiable values (707.9b)."
for:
  X:
    cards: ["Twinflame"]
board:
  - Grizzly Bears
  - {card: Clone, id: Token, token: true, copy_of: Grizzly Bears, created_by: X}
  - {card: Clone, id: Copy, copy_of: Token}
expect:
  objects:
    Copy: {name: Grizzly Bears, keywords: [haste]}
only_understood: true
