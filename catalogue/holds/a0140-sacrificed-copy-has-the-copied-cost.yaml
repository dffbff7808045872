title: A sacrificed clone has the mana value of what it copied
source: Official ruling on Birthing Pod, 2011-06-01
note: The mana cost is copiable (707.2), and is read as it last was (608.2h).
for:
  X:
    cards: ["Birthing Pod", "Oswald Fiddlebender"]
board: [X, Memnite, {card: Clone, copy_of: Memnite}, {card: Signal Pest, zone: library}]
plays: [{activate: X, pay: [Clone], decisions: {you: {picks: [Signal Pest]}}}]
expect: {objects: {Signal Pest: {zone: battlefield}}}
only_understood: true
