title: Festival of the Guildpact draws its card once, however often its shield prevents damage
source: Official ruling on Festival of the Guildpact, 2005-10-01
note: The draw is an instruction of the spell, and no part of the prevention effect (615.5).
for:
  X:
    cards: ["Festival of the Guildpact"]
board: [Plains]
plays: [{cast: X, choices: {x: 3}}, {cast: Hornet Sting, by: opponent, targets: [you]}, {cast: Shock, by: opponent, targets: [you]}]
expect: {drawn: {you: 1}, life: {you: 20}}
only_understood: true
