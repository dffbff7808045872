# This claim is false on some board in scope.
board:
  - Grizzly Bears
  - {leaves: Grizzly Bears, to: exile}
  - {leaves: Grizzly Bears, to: battlefield}
pool: [{card: Holy Strength, attached_to: Grizzly Bears}]
at_most: 1
expect: {objects: {Grizzly Bears: {power: 2}}}
