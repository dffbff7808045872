title: "The token is only a 4/4 black Zombie, and so is a copy of it"
source: "Official ruling on God-Pharaoh's Gift, 2017-07-14"
note: "The exceptions of a copy effect become copiable values (707.9b), and replace the old color and creature types (205.1a, 105.3)."
for:
  X:
    cards: ["God-Pharaoh's Gift", "Hour of Eternity"]
  Y: {cards: ["Tarmogoyf", "Isamaru, Hound of Konda", "Ornithopter", "Changeling Outcast", "Vile Aggregate"]}
board:
  - {card: Y, id: O, zone: exile}
  - {card: Y, id: T, token: true, copy_of: O, created_by: X}
  - {card: Clone, copy_of: T}
expect:
  objects: {T: {colors: [B], subtypes: [Zombie], power: 4, toughness: 4}, Clone: {name: Y, colors: [B], subtypes: [Zombie], power: 4, toughness: 4}}
only_understood: true
