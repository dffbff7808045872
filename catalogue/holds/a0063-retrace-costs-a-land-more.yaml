title: "Retrace casts the card from the graveyard for its usual cost and a discarded land"
source: "Official ruling on Call the Skybreaker, 2008-08-01"
note: "The land is an additional cost (702.81a), and the spell goes back to the graveyard as any other (608.2n)."
for:
  X:
    cards: ["Call the Skybreaker", "Cenn's Enlistment", "Flame Jab", "Glamerdye", "Monstrify", "Oona's Grace", "Raven's Crime", "Reality Scramble", "Savage Conception", "Spitting Image", "Syphon Life", "Waves of Aggression", "Worm Harvest"]
board:
  - {card: X, zone: graveyard}
  - {card: Forest, zone: hand}
  - Grizzly Bears
  - Young Pyromancer
plays:
  - {cast: X, paying: [retrace], pay: [Forest]}
expect:
  objects: {X: {zone: graveyard}, Forest: {zone: graveyard}}
  triggered: {Young Pyromancer: 1}
only_understood: true
