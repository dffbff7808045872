title: Avenging Angel dies, and is seen to, before it goes on top of the library
source: Official ruling on Avenging Angel, 2008-04-01
note: The ability is a trigger and not a replacement, so the creature does die (700.4).
for:
  X:
    cards: [Avenging Angel]
board: [X, Blood Artist]
plays:
- cast: Murder
  targets: [X]
  decisions:
    X: {accept: true}
expect:
  objects:
    X: {zone: library}
  triggered: {X: 1, Blood Artist: 1}
only_understood: true
