title: Shield of the Realm prevents 2 damage from each blocker
source: Official ruling on Shield of the Realm, 2018-04-27
note: A static prevention effect applies separately to the damage from each source (615.10).
for:
  X:
    cards: [Shield of the Realm]
board:
- Craw Wurm
- {card: X, attached_to: Craw Wurm}
- {card: Hill Giant, controller: opponent}
- {card: Centaur Courser, controller: opponent}
plays:
- attack: [Craw Wurm]
- block: {Hill Giant: Craw Wurm, Centaur Courser: Craw Wurm}
- {combat_damage: true}
expect:
  objects:
    Craw Wurm: {zone: battlefield, damage: 2}
only_understood: true
