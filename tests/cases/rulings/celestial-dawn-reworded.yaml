title: A text change on Celestial Dawn changes the type and the mana of your lands
source: Celestial Dawn, ruling of 2006-09-25
board:
  - Forest
  - Celestial Dawn
  - {resolve: Mind Bend, targets: [Celestial Dawn], choices: {from: Plains, to: Swamp}}
  - end_turn: true
expect:
  objects:
    Forest: {subtypes: [Swamp], mana: [B]}
