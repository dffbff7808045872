title: The extra damage is not added if the victim has all the damage prevented first, but is if it is added first
source: Official ruling on Jaya, Venerated Firemage, 2019-05-03
note: The controller of the damaged permanent orders the effects (616.1), and one that no longer applies is dropped (616.1f).
for:
  X:
    cards: ['Jaya, Venerated Firemage', Mechanized Warfare, 'Rem Karolus, Stalwart Slayer', 'Torbran, Thane of Red Fell']
board:
- X
- {card: Craw Wurm, controller: opponent, id: Spared}
- {card: Craw Wurm, controller: opponent, id: Hurt}
- {card: Mending Hands, id: Shield A, zone: hand, owner: opponent}
- {card: Mending Hands, id: Shield B, zone: hand, owner: opponent}
- {card: Lightning Blast, id: Blast A, zone: hand, owner: you}
- {card: Lightning Blast, id: Blast B, zone: hand, owner: you}
plays:
- cast: Shield A
  by: opponent
  targets: [Spared]
- cast: Blast A
  targets: [Spared]
  order: [Shield A, X]
- cast: Shield B
  by: opponent
  targets: [Hurt]
- cast: Blast B
  targets: [Hurt]
  order: [X, Shield B]
expect:
  objects:
    Spared: {damage: 0}
    Hurt:
      damage: {at_least: 1, at_most: 2}
only_understood: true
