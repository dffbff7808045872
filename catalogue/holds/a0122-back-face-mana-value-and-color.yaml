title: A transformed planeswalker has the mana value of its front and a color, though its face has no mana cost
source: Official ruling on Chandra, Fire of Kaladesh // Chandra, Roaring Flame, 2016-04-08
note: Its mana value comes from the front, while a copy of the back has 0 (712.8e); the color comes from its indicator (202.2e).
for:
  X:
    cards: ['Chandra, Fire of Kaladesh // Chandra, Roaring Flame', 'Jace, Vryn''s Prodigy // Jace, Telepath Unbound', 'Kytheon,
        Hero of Akros // Gideon, Battle-Forged', 'Liliana, Heretical Healer // Liliana, Defiant Necromancer', 'Nissa, Vastwood
        Seer // Nissa, Sage Animist']
board:
- {card: X, zone: hand}
- {card: X, id: Back}
- {transform: Back}
- {card: Clever Impersonator, controller: opponent, copy_of: Back}
expect:
  objects:
    Back:
      types: [Planeswalker]
      mana_value:
        as: {object: X}
      colors:
        as: {object: X}
    Clever Impersonator:
      mana_value: 0
      colors:
        as: {object: X}
only_understood: true
