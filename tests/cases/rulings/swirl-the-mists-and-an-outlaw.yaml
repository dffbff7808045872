title: A text change replaces printed words, and not the types that "outlaw" stands for
source: derived from CR 612.2 and 700.12
board:
  - White Knight
  - Llanowar Elves
  - Hellspur Posse Boss
  - {card: Swirl the Mists, choices: {color: green}}
  - {resolve: Artificial Evolution, targets: [Hellspur Posse Boss], choices: {from: Rogue, to: Elf}}
expect:
  objects:
    White Knight: {keywords: [first strike, protection from green]}
    Llanowar Elves: {keywords: []}
