title: An unmelded meld card has only the name and abilities of its front
source: Official ruling on Argoth, Sanctum of Nature // Titania, Gaea Incarnate, 2022-10-14
note: Only the front counts off the battlefield (712.8a), or on it with the front up (712.8d).
for:
  X:
    cards: ['Argoth, Sanctum of Nature // Titania, Gaea Incarnate', 'Mishra, Claimed by Gix // Mishra, Lost to Phyrexia',
      'Phyrexian Dragon Engine // Mishra, Lost to Phyrexia', 'The Mightstone and Weakstone // Urza, Planeswalker', 'Titania,
        Voice of Gaea // Titania, Gaea Incarnate', 'Urza, Lord Protector // Urza, Planeswalker']
board:
- X
- {card: X, id: Dead, zone: graveyard}
expect:
  objects:
    X:
      name: X
      abilities_from: [X]
      types:
        lacks: [Planeswalker]
    Dead:
      name: X
      abilities_from: [X]
only_understood: true
