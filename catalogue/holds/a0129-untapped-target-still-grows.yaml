title: "A spell that untaps and strengthens a creature works on one that is untapped"
source: "Official ruling on Silverflame Squire // On Alert, 2019-10-04"
note: "The target need not be tapped, and the spell does as much as it can (609.3)."
for:
  X:
    cards: ["On Alert", "Spidery Grasp", "Steady Aim", "Sudden Spinnerets", "Wings of the Cosmos"]
  Y: {cards: ["Isamaru, Hound of Konda", "Ornithopter", "Grizzly Bears"]}
board:
  - Y
plays:
  - {cast: X, targets: [Y]}
expect:
  objects: {Y: {tapped: false, toughness: {at_least: 4}}}
only_understood: true
