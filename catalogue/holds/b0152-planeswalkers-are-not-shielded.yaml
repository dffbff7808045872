title: "Preventing damage to you does not shield your planeswalkers"
source: "Official ruling on Riot Control, 2013-04-15"
note: "A prevention effect covers only what it names (615.1); damage to a planeswalker removes loyalty (120.3c)."
for:
  X:
    cards: ["Riot Control", "Safe Passage"]
active: opponent
players: [{name: you, life: 1}, opponent]
board:
  - {card: Jace Beleren, id: W}
  - {card: Grizzly Bears, controller: opponent}
  - {card: Hill Giant, controller: opponent}
plays:
  - {attack: {Grizzly Bears: W, Hill Giant: you}}
  - {cast: X, by: you}
  - {combat_damage: true}
expect:
  objects: {W: {counters: {loyalty: 1}}}
  lost: []
only_understood: true
