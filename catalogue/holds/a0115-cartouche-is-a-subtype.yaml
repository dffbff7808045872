title: Cartouche is an enchantment type that other cards can look for
source: Official ruling on Cartouche of Ambition, 2017-04-18
note: It is listed among the enchantment types (205.3h).
for:
  X:
    cards: ["Cartouche of Ambition", "Cartouche of Knowledge", "Cartouche of Solidarity", "Cartouche of Strength", "Cartouche of Zeal"]
board: [Hill Giant, Trial of Ambition]
plays: [{cast: X, targets: [Hill Giant]}]
expect: {objects: {X: {subtypes: [Aura, Cartouche]}, Trial of Ambition: {zone: hand}}}
only_understood: true
