title: A God whose devotion drops is a legendary enchantment with no creature type
source: Official ruling on Athreos, God of Passage, 2020-01-24
note: A subtype goes when its card type does (205.1a).
for:
  X:
    cards: ["Athreos, God of Passage", "Athreos, Shroud-Veiled", "Ephara, God of the Polis", "Erebos, Bleak-Hearted", "Erebos, God of the Dead", "Heliod, God of the Sun", "Heliod, Sun-Crowned", "Iroas, God of Victory", "Karametra, God of Harvests", "Keranos, God of Storms", "Klothys, God of Destiny", "Kruphix, God of Horizons", "Mogis, God of Slaughter", "Nylea, God of the Hunt", "Nylea, Keen-Eyed", "Pharika, God of Affliction", "Phenax, God of Deception", "Purphoros, Bronze-Blooded", "Purphoros, God of the Forge", "Thassa, Deep-Dwelling", "Thassa, God of the Sea", "Xenagos, God of Revels"]
board: [X, {card: Fusion Elemental, count: 4}, {card: X, id: Devout, controller: opponent}, {card: Maelstrom Archangel, controller: opponent, count: 4}, {leaves: Fusion Elemental}, {leaves: "Fusion Elemental#2"}]
expect: {objects: {X: {types: [Enchantment], supertypes: [Legendary], subtypes: []}, Devout: {types: [Enchantment, Creature], subtypes: [God]}}}
only_understood: true
