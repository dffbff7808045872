title: A clone cannot copy a creature that enters at the same time
source: Official ruling on Altered Ego, 2016-04-08
note: The choice is made before either of them is on the battlefield (614.12a).
for:
  X:
    cards: ["Altered Ego", "Clever Impersonator", "Clone", "Cursed Mirror", "Dack's Duplicate", "Estrid's Invocation", "Evil Twin", "Gigantoplasm", "Glasspool Mimic // Glasspool Shore", "Hulking Metamorph", "Mercurial Pretender", "Metamorphic Alteration", "Mirror Image", "Mirrorhall Mimic // Ghastly Mimicry", "Mirrormade", "Moritte of the Frost", "Phantasmal Image", "Phyrexian Metamorph", "Progenitor Mimic", "Protean Raider", "Quicksilver Gargantuan", "Sakashima's Student", "Spark Double", "Stunt Double", "Vesuva", "Vizier of Many Faces", "Wall of Stolen Identity"]
    types: ["Creature"]
board: [Grizzly Bears, {card: Serra Angel, zone: graveyard}, {card: X, zone: graveyard}]
plays: [{cast: Rise of the Dark Realms}]
expect: {objects: {Serra Angel: {zone: battlefield}}, counts: [{name: Serra Angel, count: 1}]}
only_understood: true
