title: 'requirements: Canopy Stalker, Breaker of Armies'
note: 'The block breaks no restriction, and is illegal by 509.1c: it obeys 1 of the requirements, where
  2 could be obeyed. This would obey more: Expedition Envoy blocks Breaker of Armies and Jhessian Lookout
  blocks Breaker of Armies.'
board:
  - Canopy Stalker
  - Breaker of Armies
  - {card: Jhessian Lookout, controller: opponent}
  - {card: Expedition Envoy, controller: opponent}
plays:
  - attack: [Canopy Stalker, Breaker of Armies]
  - block: {Jhessian Lookout: Canopy Stalker}
expect:
  legal: false
  illegal:
    play: 2
    by: [Breaker of Armies]
    rule: 509.1c
