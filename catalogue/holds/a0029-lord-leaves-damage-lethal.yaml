title: "Damage that was not lethal becomes lethal when a toughness bonus leaves"
source: "Official ruling on Feline Sovereign, 2020-06-23"
note: "Damage stays marked until cleanup (120.6), and is compared with the toughness of the moment (704.5g)."
for:
  X:
    cards: ["Feline Sovereign", "General Kudro of Drannith", "Master Splicer", "Master of the Pearl Trident", "Pack Leader", "Sanctuary Lockdown"]
board:
  - X
  - Woodland Changeling
plays:
  - {cast: Shock, targets: [Woodland Changeling]}
  - {cast: Jump, targets: [Woodland Changeling]}
  - {cast: Boomerang, targets: [X]}
expect:
  objects:
    Woodland Changeling: {zone: graveyard}
only_understood: true
