title: A hasty token copy of an animated permanent is no creature
source: Official ruling on Fable of the Mirror-Breaker // Reflection of Kiki-Jiki, 2022-02-18
note: The animation is not copiable (707.2), but the haste is (707.9a).
for:
  X:
    cards: ["Reflection of Kiki-Jiki", "Kiki-Jiki, Mirror Breaker"]
  Y:
    cards: ["Mutavault", "Azorius Keyrune", "Treetop Village", "Sky Skiff"]
board: [Y, {resolve: Y, id: Animation}, {card: Y, id: Token, token: true, copy_of: Y, created_by: X}]
expect: {objects: {Y: {types: {has: [Creature]}}, Token: {types: {as: printed}, colors: [], keywords: {has: [haste]}}}}
only_understood: true
