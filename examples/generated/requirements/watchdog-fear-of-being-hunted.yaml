title: 'requirements: Watchdog, Fear of Being Hunted'
note: 'The block breaks no restriction, and is illegal by 509.1c: it obeys 1 of the requirements, where
  2 could be obeyed. This would obey more: Watchdog blocks Fear of Being Hunted.'
board:
  - {card: Watchdog, controller: opponent}
  - Fear of Being Hunted
  - {card: Straw Soldiers, controller: opponent}
plays:
  - attack: [Fear of Being Hunted]
  - block: {Straw Soldiers: Fear of Being Hunted}
expect:
  legal: false
  illegal:
    play: 2
    by: [Watchdog]
    rule: 509.1c
