title: A Phyrexian Metamorph that copies Arixmethes is a land and no artifact
source: Arixmethes, Slumbering Isle, ruling of 2020-08-07
board:
  - {card: "Arixmethes, Slumbering Isle", id: Arixmethes, controller: opponent}
  - {card: Phyrexian Metamorph, copy_of: Arixmethes, counters: {slumber: 5}}
expect:
  objects:
    Phyrexian Metamorph: {types: [Land], subtypes: [], mana: [G, U]}
    Arixmethes: {types: [Creature], power: 12}
