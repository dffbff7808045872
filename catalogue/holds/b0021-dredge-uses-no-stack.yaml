title: A dredged card is in hand as soon as the draw is replaced, with nothing to respond to
source: Official ruling on Dakmor Salvage, 2013-06-07
note: Dredge is a static ability that replaces the draw (702.52a, 614.6).
for:
  X:
    cards: [Dakmor Salvage, Darkblast, Golgari Brownscale, Golgari Grave-Troll, Golgari Thug, Greater Mossdog, Life from the
        Loam, Moldervine Cloak, Necroplasm, Nightmare Void]
board:
- {card: X, zone: graveyard}
- {card: Forest, zone: library, count: 7}
plays:
- cast: Reach Through Mists
  hold_triggers: true
  decisions:
    X: {accept: true}
expect:
  objects:
    X: {zone: hand}
    Forest: {zone: graveyard}
  drawn: {you: 0}
only_understood: true
