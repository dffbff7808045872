title: A copy of the token is the same as the unmodified creature that the token copied
source: Official ruling on Kharasha Foothills, 2012-06-01
note: An object that copies a copy takes the values that the copy took (707.3).
for:
  X:
    cards: [Kharasha Foothills, Mirrorworks, Riku of Two Reflections]
  Y:
    cards: [Ornithopter, Universal Automaton, Baleful Strix, 'Karn, Silver Golem']
board:
- Y
- {card: Y, controller: opponent, id: Plain}
- resolve: Turn to Frog
  targets: [Y]
- {card: Y, id: Token, token: true, copy_of: Y, created_by: X}
- {card: Clone, copy_of: Token}
expect:
  objects:
    Y:
      colors: [U]
    Clone:
      name:
        as: {object: Plain}
      mana_value:
        as: {object: Plain}
      power:
        as: {object: Plain}
      toughness:
        as: {object: Plain}
      colors:
        as: {object: Plain}
      types:
        as: {object: Plain}
      subtypes:
        as: {object: Plain}
      abilities:
        as: {object: Plain}
only_understood: true
