title: 'requirements: Canopy Stalker, Predatory Impetus'
note: 'The block breaks no restriction, and is illegal by 509.1c: it obeys 1 of the requirements, where
  2 could be obeyed. This would obey more: Loxodon Wayfarer blocks Kami of Old Stone and Moss Monster
  blocks Canopy Stalker.'
board:
  - Canopy Stalker
  - Kami of Old Stone
  - {card: Predatory Impetus, attached_to: Kami of Old Stone}
  - {card: Moss Monster, controller: opponent}
  - {card: Loxodon Wayfarer, controller: opponent}
plays:
  - attack: [Canopy Stalker, Kami of Old Stone]
  - block: {Moss Monster: Canopy Stalker, Loxodon Wayfarer: Canopy Stalker}
expect:
  legal: false
  illegal:
    play: 2
    by: [Predatory Impetus]
    rule: 509.1c
