title: A God made a Frog is a blue legendary enchantment with no abilities, and a 1/1 creature only while devotion lasts
source: Official ruling on Turn to Frog, 2014-07-18
note: Its type-changing ability applies in layer 4, before it is removed in layer 6 (613.1d, 613.1f).
for:
  X:
    cards: [Turn to Frog]
  Y:
    cards: ['Ephara, God of the Polis', 'Erebos, God of the Dead', 'Heliod, God of the Sun', 'Iroas, God of Victory', 'Keranos,
        God of Storms', 'Kruphix, God of Horizons', 'Mogis, God of Slaughter', 'Nylea, God of the Hunt', 'Pharika, God of
        Affliction', 'Phenax, God of Deception', 'Purphoros, God of the Forge', 'Thassa, God of the Sea']
board:
- Y
- {card: Fusion Elemental, count: 4}
- {card: Y, controller: opponent, id: Faded}
- {card: Fusion Elemental, controller: opponent, count: 4}
- resolve: X
  id: First
  targets: [Y]
- resolve: X
  id: Second
  targets: [Faded]
- {leaves: Fusion Elemental#5}
- {leaves: Fusion Elemental#6}
- {leaves: Fusion Elemental#7}
- {leaves: Fusion Elemental#8}
expect:
  objects:
    Y:
      supertypes: [Legendary]
      types: [Enchantment, Creature]
      subtypes: [Frog]
      colors: [U]
      power: 1
      toughness: 1
      abilities: []
    Faded:
      supertypes: [Legendary]
      types: [Enchantment]
      subtypes: []
      colors: [U]
      abilities: []
only_understood: true
