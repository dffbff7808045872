title: A copy of a Siege goes by its own choice, and not by that of the original
source: Official ruling on Citadel Siege, 2014-11-24
note: The abilities are linked on each object (607.2d), and the choice is not copied (707.2).
for:
  X:
    cards: ["Citadel Siege", "Frontier Siege", "Monastery Siege", "Outpost Siege"]
board: [Grizzly Bears, {card: Forest, zone: library, count: 4}, {card: X, choices: {mode: Khans}}, {card: Copy Enchantment, copy_of: X, choices: {mode: Dragons}}]
plays: [{begin: upkeep}, {begin: draw}, {begin: main}, {begin: combat}]
expect: {triggered: {X: 1, Copy Enchantment: 0}}
only_understood: true
