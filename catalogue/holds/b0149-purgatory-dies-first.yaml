title: A creature dies, and is seen to, before Purgatory exiles it
source: Official ruling on Purgatory, 2008-04-01
note: The ability is a trigger and not a replacement, so the creature does die (700.4).
for:
  X:
    cards: [Purgatory]
board: [X, Grizzly Bears, Blood Artist]
plays:
- cast: Murder
  targets: [Grizzly Bears]
expect:
  objects:
    Grizzly Bears: {zone: exile}
  triggered: {X: 1, Blood Artist: 1}
only_understood: true
