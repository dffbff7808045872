title: "Creatures that enter or are stolen later get no bonus from Garruk"
source: "Official ruling on Garruk Relentless // Garruk, the Veil-Cursed, 2011-09-22"
note: "The set of affected objects is fixed as the effect begins (611.2c)."
for:
  X:
    cards: ["Garruk, the Veil-Cursed"]
board:
  - {card: Serra Angel, zone: graveyard}
  - {card: Grizzly Bears, id: Old}
  - {card: Hill Giant, controller: opponent}
  - {resolve: X}
  - {card: Grizzly Bears, id: New}
  - {card: Control Magic, attached_to: Hill Giant}
expect:
  objects: {Old: {power: 3, keywords: [trample]}, New: {power: 2, keywords: []}, Hill Giant: {controller: you, power: 3}}
only_understood: true
