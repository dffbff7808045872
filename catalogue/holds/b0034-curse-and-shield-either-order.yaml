title: With a doubler and a shield of 4, Lava Axe deals 2 or 6 as the damaged player orders them
source: Official ruling on Approach My Molten Realm, 2010-06-15
note: The affected player orders the effects (616.1). One Axe goes each way, for 8 in all.
for:
  X:
    cards: [Curse of Bloodletting]
board:
- {card: X, attached_to: opponent}
- {card: Mending Hands, id: Shield A, zone: hand, owner: opponent}
- {card: Mending Hands, id: Shield B, zone: hand, owner: opponent}
- {card: Lava Axe, id: Axe A, zone: hand, owner: you}
- {card: Lava Axe, id: Axe B, zone: hand, owner: you}
plays:
- cast: Shield A
  by: opponent
  targets: [opponent]
- cast: Axe A
  targets: [opponent]
  order: [Shield A, X]
- cast: Shield B
  by: opponent
  targets: [opponent]
- cast: Axe B
  targets: [opponent]
  order: [X, Shield B]
expect:
  life: {opponent: 12}
only_understood: true
