title: Umbra armor and a regeneration shield save a creature from one destruction each, in either order
source: Official ruling on Crab Umbra, 2010-06-15
note: One of the two is chosen (616.1); the event is then gone, so the other is unused (616.1f, 702.89a).
for:
  X:
    cards: [Crab Umbra, Drake Umbra, Eland Umbra, Hyena Umbra, Mammoth Umbra, Spider Umbra, Umbra Mystic]
    subtypes: [Aura]
board:
- Grizzly Bears
- {card: X, attached_to: Grizzly Bears}
plays:
- cast: Regenerate
  targets: [Grizzly Bears]
- cast: Murder
  targets: [Grizzly Bears]
- cast: Hero's Downfall
  targets: [Grizzly Bears]
expect:
  objects:
    Grizzly Bears: {zone: battlefield, tapped: true}
    X: {zone: graveyard}
only_understood: true
