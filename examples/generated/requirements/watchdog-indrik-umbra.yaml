title: 'requirements: Watchdog, Indrik Umbra'
note: 'The block breaks no restriction, and is illegal by 509.1c: it obeys 1 of the requirements, where
  2 could be obeyed. This would obey more: Watchdog blocks Canal Monitor.'
board:
  - {card: Watchdog, controller: opponent}
  - Canal Monitor
  - {card: Indrik Umbra, attached_to: Canal Monitor}
  - Alpha Tyrranax
plays:
  - attack: [Canal Monitor, Alpha Tyrranax]
  - block: {Watchdog: Alpha Tyrranax}
expect:
  legal: false
  illegal:
    play: 2
    by: [Indrik Umbra]
    rule: 509.1c
