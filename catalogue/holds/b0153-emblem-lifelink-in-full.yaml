title: An attacker with lifelink gains the full 5 life though your life stops at 1
source: Official ruling on Serra the Benevolent, 2019-06-14
note: The damage is dealt in full and only its result is changed (120.4c), so lifelink gains all of it (120.3f).
for:
  X:
    cards: [Serra the Benevolent]
players:
- {name: you, life: 3}
- opponent
board:
- card: X
  counters: {loyalty: 6}
- Grizzly Bears
- {card: Baneslayer Angel, controller: opponent}
plays:
- {activate: X, option: 3}
- {end_turn: true}
- attack: [Baneslayer Angel]
- {combat_damage: true}
expect:
  life: {you: 1, opponent: 25}
only_understood: true
