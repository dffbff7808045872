title: Lands that enter at the same time do not help a land to enter untapped
source: Official ruling on Canopy Vista, 2015-08-25
note: The condition is checked before any of them is on the battlefield (614.12).
for:
  X:
    cards: ["Canopy Vista", "Cinder Glade", "Deserted Beach", "Haunted Ridge", "Overgrown Farmland", "Prairie Stream", "Rockfall Vale", "Shipwreck Marsh", "Smoldering Marsh", "Sunken Hollow"]
board: [Plains, {card: Forest, zone: graveyard}, {card: Island, zone: graveyard}, {card: X, zone: graveyard}]
plays: [{do: Return all land cards from your graveyard to the battlefield.}]
expect: {objects: {X: {zone: battlefield, tapped: true}, Forest: {zone: battlefield, tapped: false}}}
only_understood: true
