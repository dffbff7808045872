title: "A spell that would deal 0 damage gets no extra damage"
source: "Official ruling on Pyromancer's Gauntlet, 2013-07-01"
note: "With 0 damage there is no event to replace (120.8)."
for:
  X:
    cards: ["Pyromancer's Gauntlet", "Pyromancer's Swath"]
board:
  - X
plays:
  - {cast: Blaze, choices: {x: 0}, targets: [opponent]}
  - {cast: Shock, targets: [you]}
expect:
  life: {opponent: 20, you: 16}
only_understood: true
