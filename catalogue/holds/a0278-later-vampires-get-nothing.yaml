title: "Creatures that enter, are stolen or become Vampires later get no bonus"
source: "Official ruling on Vampiric Fury, 2011-09-22"
note: "The set of affected objects is fixed as the effect begins (611.2c)."
for:
  X:
    cards: ["Vampiric Fury"]
board:
  - {card: Barony Vampire, id: Old}
  - Grizzly Bears
  - {card: Barony Vampire, id: Stolen, controller: opponent}
  - {resolve: X}
  - {card: Barony Vampire, id: New}
  - {card: Control Magic, attached_to: Stolen}
  - {resolve: Imagecrafter, targets: [Grizzly Bears], choices: {creature_type: Vampire}}
expect:
  objects: {Old: {power: 5, keywords: [first strike]}, New: {power: 3, keywords: []}, Stolen: {controller: you, power: 3}, Grizzly Bears: {subtypes: [Vampire], power: 2}}
only_understood: true
