title: A token copy of a legend triggers on entering, whichever of the two is kept
source: Official ruling on Kindred Charge, 2017-08-25
note: It triggers at once, and goes on the stack after the legend rule (603.3, 704.5j).
for:
  X:
    cards: ["Kindred Charge"]
board: [Pia Nalaar]
plays: [{cast: X, choices: {creature_type: Human}}]
expect: {counts: [{name: Pia Nalaar, count: 1}], objects: {Thopter: {zone: battlefield}}}
only_understood: true
