title: An animated Equipment keeps all its types and comes off the creature that it equipped
source: Official ruling on Tezzeret, Cruel Machinist, 2018-07-13
note: The effect keeps prior types (205.1b), and a creature cannot stay attached (301.5c, 704.5p).
for:
  X:
    cards: ['Tezzeret, Agent of Bolas', 'Tezzeret, Cruel Machinist']
  Y:
    cards: [Bonesplitter, Umezawa's Jitte, Cloak and Dagger, Shadowspear]
board:
- Grizzly Bears
- {card: Y, attached_to: Grizzly Bears}
- resolve: X
  targets: [Y]
expect:
  objects:
    Y:
      types:
        as: printed
        has: [Creature]
      subtypes: {as: printed}
      supertypes: {as: printed}
  unattached: [Y]
only_understood: true
