title: A token copy of a token has the values that the token was made with
source: Official ruling on Saheeli's Artistry, 2016-09-20
note: A copy of a token takes the values that its maker defined, and no later effects (707.2).
for:
  X:
    cards: [Saheeli's Artistry]
board: [Island]
plays:
- {cast: Master's Call}
- cast: Giant Growth
  targets: [Myr]
- cast: Thoughtlace
  targets: [Myr]
- cast: X
  option: [1]
  targets: [Myr]
expect:
  objects:
    Myr:
      colors: [U]
      power: 4
    Myr#3:
      colors: []
      power: 1
      subtypes: [Myr]
      types: [Artifact, Creature]
only_understood: true
