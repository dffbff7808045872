title: Which creatures still change what a Forest is under Humility?
note: The claim is that none does. Verify it under Claims, and its exceptions are the answer.
for:
  X: {types: [Creature], layer: ["4"], static: true}
board: [X, Forest, Humility]
expect: {objects: {Forest: {types: [Land]}}}
