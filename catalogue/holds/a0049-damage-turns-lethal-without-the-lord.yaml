title: Damage that a creature survived kills it once the permanent that raised its toughness leaves
source: Official ruling on Ashaya, Soul of the Wild, 2020-09-25
note: Damage stays marked until cleanup, and is compared with the toughness of the moment (120.6, 704.5g). Jump has a legal target only if the creature survived at first.
for:
  X:
    cards: ["Brass Herald", "Celestial Crusader", "Crovax, Ascendant Hero", "Gauntlet of Power", "Morophon, the Boundless", "Sliver Legion", "Vanquisher's Banner", "Watcher Sliver"]
board: [{card: X, choices: {creature_type: Sliver, color: W}}, Avian Changeling]
plays: [{cast: Shock, by: opponent, targets: [Avian Changeling]}, {cast: Jump, by: opponent, targets: [Avian Changeling]}, {cast: Vindicate, by: opponent, targets: [X]}]
expect: {objects: {Avian Changeling: {zone: graveyard}}}
only_understood: true
