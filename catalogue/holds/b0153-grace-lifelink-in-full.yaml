title: An attacker with lifelink gains the full 5 life though your life stops at 1
source: Official ruling on Angel's Grace, 2021-03-19
note: The damage is dealt in full and only its result is changed (120.4c), so lifelink gains all of it (120.3f).
for:
  X:
    cards: [Angel's Grace]
players:
- {name: you, life: 3}
- opponent
active: opponent
board:
- {card: Baneslayer Angel, controller: opponent}
plays:
- {cast: X, by: you}
- attack: [Baneslayer Angel]
- {combat_damage: true}
expect:
  life: {you: 1, opponent: 25}
only_understood: true
