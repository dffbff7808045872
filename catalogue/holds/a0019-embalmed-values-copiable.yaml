title: An embalmed token, and a copy of it, is a white Zombie with its other types and mana value 0
source: Official ruling on Adorned Pouncer, 2017-07-14
note: The exceptions of embalm (702.128a) become copiable values (707.9b).
for:
  X:
    cards: [Adorned Pouncer, Angel of Sanctions, Anointer Priest, Aven Initiate, Aven Wind Guide, Champion of Wits, Dreamstealer,
      Earthshaker Khenra, Glyph Keeper, Heart-Piercer Manticore, Honored Hydra, Labyrinth Guardian, Oketra's Attendant, Proven
        Combatant, Resilient Khenra, Sacred Cat, Sinuous Striker, Steadfast Sentinel, Sunscourge Champion, Tah-Crop Skirmisher,
      'Temmet, Vizier of Naktamun', Timeless Dragon, Timeless Witness, Trueheart Duelist, Unwavering Initiate, Vizier of Many
        Faces]
    keywords: [embalm]
board:
- {card: X, zone: exile}
- {card: X, id: Token, token: true, copy_of: X, created_by: X}
- {card: Clone, copy_of: Token}
expect:
  objects:
    Token:
      colors: [W]
      mana_value: 0
      subtypes:
        as: {object: X}
        has: [Zombie]
    Clone:
      colors: [W]
      mana_value: 0
      subtypes:
        as: {object: X}
        has: [Zombie]
only_understood: true
