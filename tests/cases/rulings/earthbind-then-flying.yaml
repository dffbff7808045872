title: Flying that is gained after Earthbind stays
source: Earthbind, ruling of 2004-10-04
board:
  - Serra Angel
  - {card: Earthbind, attached_to: Serra Angel}
  - resolve: Earthbind
  - {resolve: Jump, targets: [Serra Angel]}
expect:
  objects:
    Serra Angel: {instances: {flying: 1}}
  order: {"6": [Earthbind, Jump]}
