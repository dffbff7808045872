title: "A token copy of a token has what the first was created with"
source: "Official ruling on Fable of the Mirror-Breaker // Reflection of Kiki-Jiki, 2022-02-18"
note: "A token's copiable values are those that its maker gave it (707.2, 111.4)."
for:
  X:
    cards: ["Fable of the Mirror-Breaker // Reflection of Kiki-Jiki", "Kiki-Jiki, Mirror Breaker"]
board:
  - {card: 3/3 green Elephant with trample, id: Original, counters: {"+1/+1": 1}}
  - {resolve: Turn to Frog, targets: [Original]}
  - {card: Clone, id: Token, token: true, copy_of: Original, created_by: X}
expect:
  objects:
    Token: {power: 3, toughness: 3, colors: [G], subtypes: [Elephant], keywords: [trample, haste]}
only_understood: true
