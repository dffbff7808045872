title: An animated Vehicle that is made an enchantment stays one, with the Aura on it, after the turn
source: Official ruling on Enchantmentize, 2019-11-12
note: The Aura sets its card type (205.1a), which also makes it a legal thing to enchant.
for:
  X:
    cards: [Enchantmentize, One with the Stars]
  Y:
    cards: [Sky Skiff, Heart of Kiran, Consulate Dreadnought]
board:
- Y
- {resolve: Start Your Engines}
- {card: X, attached_to: Y}
- {end_turn: true}
expect:
  settled:
    objects:
      Y:
        types: [Enchantment]
        subtypes: []
      X: {attached_to: Y}
    dies: []
only_understood: true
