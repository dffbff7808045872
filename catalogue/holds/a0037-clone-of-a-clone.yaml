title: "What enters as a copy of a copy is what that one copied"
source: "Official ruling on Altered Ego, 2016-04-08"
note: "What an object copied becomes its copiable values (707.3)."
for:
  X:
    cards: ["Altered Ego", "Clone", "Dack's Duplicate", "Evil Twin", "Gigantoplasm", "Glasspool Mimic // Glasspool Shore", "Jwari Shapeshifter", "Mercurial Pretender", "Mirror Image", "Mirrorhall Mimic // Ghastly Mimicry", "Mirrormade", "Phantasmal Image", "Phyrexian Metamorph", "Protean Raider", "Quicksilver Gargantuan", "Sakashima's Student", "Sculpting Steel", "Spark Double", "Stunt Double", "Vizier of Many Faces", "Wall of Stolen Identity"]
  Y:
    cards: ["Stonework Puma", "Universal Automaton"]
board:
  - Y
  - {card: Clever Impersonator, copy_of: Y}
  - {card: X, copy_of: Clever Impersonator}
expect:
  objects:
    X: {name: Y, mana_value: {as: {object: Y}}, colors: {as: {object: Y}}}
only_understood: true
