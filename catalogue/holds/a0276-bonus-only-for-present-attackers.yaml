title: A bonus for attackers does nothing for creatures that attack only after it resolves
source: Official ruling on Trumpet Blast, 2014-09-20
note: The affected set is fixed as the effect begins (611.2c). Of two such spells, only the second counts.
for:
  X:
    cards: ["Trumpet Blast", "Volcanic Rush"]
board: [Grizzly Bears, Hill Giant, {card: X, zone: hand}, {card: X, id: Second, zone: hand}]
plays: [{cast: X}, {attack: [Grizzly Bears]}, {cast: Second}]
expect: {objects: {Grizzly Bears: {power: 4}, Hill Giant: {power: 3}}}
only_understood: true
