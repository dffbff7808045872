# This claim is false on some board in scope.
board:
  - {card: Sol Ring, controller: opponent}
  - Master Thief
  - {card: Control Magic, id: theirs, controller: opponent, attached_to: Master Thief}
  - {card: Control Magic, id: mine, attached_to: Master Thief}
  - {resolve: Master Thief, controller: you, targets: [Sol Ring]}
timestamps: any
expect: {objects: {Sol Ring: {controller: you}}}
