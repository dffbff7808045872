title: "A God that loses its abilities is still no creature while devotion is low"
source: "Official ruling on Athreos, God of Passage, 2020-01-24"
note: "Its type is changed in layer 4, before it loses the ability in layer 6 (613.1d, 613.1f)."
for:
  X:
    cards: ["Athreos, God of Passage", "Athreos, Shroud-Veiled", "Erebos, Bleak-Hearted", "Heliod, Sun-Crowned", "Karametra, God of Harvests", "Klothys, God of Destiny", "Nylea, Keen-Eyed", "Purphoros, Bronze-Blooded", "Thassa, Deep-Dwelling", "Xenagos, God of Revels"]
timestamps: any
board:
  - X
  - {effect: Target permanent loses all abilities until end of turn., id: E, targets: [X]}
expect:
  objects: {X: {types: [Enchantment], abilities: []}}
only_understood: true
