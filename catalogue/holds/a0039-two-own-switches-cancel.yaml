title: A creature that switches itself twice is back to its printed size
source: Official ruling on About Face, 2021-03-19
note: Each switch applies in turn in layer 7d (613.4d), so two cancel out.
for:
  X:
    cards: [Aeromoeba, Aquamoeba, Calcite Snapper, Crag Puca, Fluxcharger, Myr Quadropod, Turtleshell Changeling, Valakut
        Fireboar]
board:
- X
- {card: X, id: Once}
- {resolve: Once}
- {resolve: X, id: First}
- {resolve: X, id: Second}
expect:
  objects:
    X:
      power: {as: printed}
      toughness: {as: printed}
    Once:
      power: {at_least: 3}
      toughness: {at_most: 2}
only_understood: true
