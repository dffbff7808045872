title: A copy of a clone has the ability that the clone gave itself
source: Official ruling on Gigantoplasm, 2015-11-04
note: An ability gained in copying is copiable (707.9a).
for:
  X:
    cards: ["Gigantoplasm", "Mercurial Pretender"]
board: [Grizzly Bears, {card: X, copy_of: Grizzly Bears}, {card: Clone, copy_of: X}]
expect: {objects: {Clone: {name: Grizzly Bears, abilities: {as: {object: X}}, abilities_from: [X]}}}
only_understood: true
