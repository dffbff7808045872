title: Protection of the Hekma prevents 1 damage from each attacker
source: Official ruling on Protection of the Hekma, 2017-04-18
note: A static prevention effect applies separately to the damage from each source (615.10).
for:
  X:
    cards: [Protection of the Hekma]
active: opponent
board:
- X
- {card: Hill Giant, controller: opponent}
- {card: Grizzly Bears, controller: opponent}
plays:
- attack: [Hill Giant, Grizzly Bears]
- {combat_damage: true}
expect:
  life: {you: 17}
only_understood: true
