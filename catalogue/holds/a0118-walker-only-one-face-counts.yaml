title: A creature that transforms into a planeswalker is one only while that face is up on the battlefield
source: Official ruling on Chandra, Fire of Kaladesh // Chandra, Roaring Flame, 2015-06-22
note: Only the face that is up counts on the battlefield (712.8d, 712.8e), and only the front in a graveyard (712.8a).
for:
  X:
    cards: ['Chandra, Fire of Kaladesh // Chandra, Roaring Flame', 'Jace, Vryn''s Prodigy // Jace, Telepath Unbound', 'Kytheon,
        Hero of Akros // Gideon, Battle-Forged', 'Liliana, Heretical Healer // Liliana, Defiant Necromancer', 'Nissa, Vastwood
        Seer // Nissa, Sage Animist']
board:
- X
- {card: X, id: Back, controller: opponent}
- {card: X, id: Dead}
- {transform: Back}
- {transform: Dead}
- {leaves: Dead}
expect:
  objects:
    X:
      types: [Creature]
    Back:
      types: [Planeswalker]
      power: null
    Dead:
      types: [Creature]
      name:
        as: {object: X}
      subtypes:
        as: {object: X}
      power:
        as: {object: X}
only_understood: true
