title: Withstand draws its card once, however often its shield prevents damage
source: Official ruling on Withstand, 2006-02-01
note: The draw is an instruction of the spell, and no part of the prevention effect (615.5).
for:
  X:
    cards: ["Withstand"]
board: [Plains]
plays: [{cast: X, targets: [you]}, {cast: Hornet Sting, by: opponent, targets: [you]}, {cast: Shock, by: opponent, targets: [you]}]
expect: {drawn: {you: 1}, life: {you: 20}}
only_understood: true
