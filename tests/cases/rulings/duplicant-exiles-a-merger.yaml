title: Duplicant goes by the latest of the cards that it exiled
source: Duplicant, ruling of 2020-08-07
board:
  - Duplicant
  - {card: Gemrazer, exiled_with: Duplicant, owner: opponent}
  - {card: Colossal Dreadmaw, exiled_with: Duplicant, owner: opponent}
expect:
  objects:
    Duplicant: {power: 6, toughness: 6, subtypes: [Dinosaur, Shapeshifter]}
