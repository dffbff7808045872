title: Urza's copy of a Treasure is a Treasure as it was made, and also a 1/1 Soldier
source: Official ruling on Urza, Prince of Kroog, 2022-10-14
note: A copy of a token takes the values that its maker defined, and no later effects (707.2).
for:
  X:
    cards: ['Urza, Prince of Kroog']
board: [X]
plays:
- {cast: Strike It Rich}
- cast: Thoughtlace
  targets: [Treasure]
- activate: X
  targets: [Treasure]
expect:
  objects:
    Treasure:
      colors: [U]
    Treasure#2:
      colors: []
      base_power: 1
      subtypes: [Treasure, Soldier]
      types: [Artifact, Creature]
      mana: [W, U, B, R, G]
only_understood: true
