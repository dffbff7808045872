title: Nightcreep replaces land types and abilities, and leaves supertypes
source: Nightcreep, ruling of 2006-05-01
board:
  - Snow-Covered Forest
  - {card: "Yavimaya, Cradle of Growth", id: Yavimaya}
  - resolve: Nightcreep
  - Island
expect:
  objects:
    Snow-Covered Forest: {supertypes: [Basic, Snow], subtypes: [Swamp], mana: [B]}
    Yavimaya: {supertypes: [Legendary], subtypes: [Swamp], mana: [B]}
    Island: {subtypes: [Island]}
