# This claim is false on some board in scope.
board: [{card: Giant Spider, damage: 2}]
pool: ["Zilortha, Strength Incarnate"]
at_most: 1
expect: {dies: []}
