# This claim is false on some board in scope.
board:
  - {card: Sol Ring, controller: opponent}
  - Master Thief
  - {resolve: Master Thief, targets: [Sol Ring]}
pool: [{card: Control Magic, controller: opponent, attached_to: Master Thief}]
at_most: 1
expect: {objects: {Sol Ring: {controller: you}}}
