title: Control goes to the player who is named, and half an exchange does not happen
source: derived from CR 611.2c and 701.12a
board:
  - {card: Serra Angel, controller: opponent}
  - Grizzly Bears
  - Coveted Jewel
  - {resolve: Coveted Jewel, targets: [opponent]}
  - {resolve: Reins of Power, targets: [opponent]}
  - Hill Giant
  - leaves: Hill Giant
  - {resolve: Switcheroo, targets: [Hill Giant, Grizzly Bears]}
expect:
  objects:
    Coveted Jewel: {controller: opponent}
    Serra Angel: {controller: you, keywords: {has: [haste]}}
    Grizzly Bears: {controller: opponent, keywords: [haste]}
