title: Equipment stays on as a copy of Equipment, and falls off as anything else
source: True Polymorph, ruling of 2021-07-23
board:
  - Grizzly Bears
  - Sol Ring
  - Loxodon Warhammer
  - {card: Bonesplitter, attached_to: Grizzly Bears}
  - {card: Short Sword, attached_to: Grizzly Bears}
  - {resolve: True Polymorph, targets: [Bonesplitter, Sol Ring]}
  - {resolve: True Polymorph, targets: [Short Sword, Loxodon Warhammer]}
expect:
  objects:
    Grizzly Bears: {power: 5, toughness: 2, keywords: [trample, lifelink]}
  unattached: [Bonesplitter]
