title: Ironscale Hydra survives 5 unpreventable combat damage by its new counter
source: Official ruling on Ironscale Hydra, 2020-01-24
note: The rest of a prevention effect happens even if nothing is prevented (615.12), before lethal damage is checked (704.5g).
for:
  X:
    cards: [Ironscale Hydra]
active: opponent
board:
- X
- Leyline of Punishment
- {card: Silverback Ape, controller: opponent}
plays:
- attack: [Silverback Ape]
- block: {X: Silverback Ape}
- {combat_damage: true}
expect:
  objects:
    X:
      zone: battlefield
      damage: 5
      counters: {+1/+1: 1}
only_understood: true
