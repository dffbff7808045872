title: "requirements: Nemesis Mask, Gaea's Protector"
note: 'The block breaks no restriction, and is illegal by 509.1c: it obeys 1 of the requirements, where
  2 could be obeyed. This would obey more: Leopard-Spotted Jiao blocks Lizard Warrior and Rotted Hystrix
  blocks Lizard Warrior.'
board:
  - Lizard Warrior
  - {card: Nemesis Mask, attached_to: Lizard Warrior}
  - Gaea's Protector
  - {card: Rotted Hystrix, controller: opponent}
  - {card: Leopard-Spotted Jiao, controller: opponent}
plays:
  - attack: [Lizard Warrior, Gaea's Protector]
  - block: {Rotted Hystrix: Gaea's Protector, Leopard-Spotted Jiao: Gaea's Protector}
expect:
  legal: false
  illegal:
    play: 2
    by: [Nemesis Mask]
    rule: 509.1c
