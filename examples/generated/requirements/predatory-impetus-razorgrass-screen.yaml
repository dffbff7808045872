title: 'requirements: Predatory Impetus, Razorgrass Screen'
note: 'The block breaks no restriction, and is illegal by 509.1c: it obeys 1 of the requirements, where
  2 could be obeyed. This would obey more: Razorgrass Screen blocks Rotting Fensnake.'
board:
  - Rotting Fensnake
  - {card: Predatory Impetus, attached_to: Rotting Fensnake}
  - {card: Razorgrass Screen, controller: opponent}
  - Water Elemental
plays:
  - attack: [Rotting Fensnake, Water Elemental]
  - block: {Razorgrass Screen: Water Elemental}
expect:
  legal: false
  illegal:
    play: 2
    by: [Predatory Impetus]
    rule: 509.1c
