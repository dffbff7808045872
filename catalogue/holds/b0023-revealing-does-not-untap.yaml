title: A reveal land that is put onto the battlefield tapped is tapped even if a card is revealed
source: Official ruling on Choked Estuary, 2016-04-08
note: Revealing only avoids the land's own replacement effect (614.12).
for:
  X:
    cards: ["Choked Estuary", "Fortified Village", "Frostboil Snarl", "Furycalm Snarl", "Game Trail", "Necroblossom Snarl", "Port Town", "Shineshadow Snarl", "Vineglimmer Snarl"]
board: [{card: X, zone: graveyard}, {card: Tundra, zone: hand}, {card: Badlands, zone: hand}, {card: Taiga, zone: hand}]
plays: [{cast: Splendid Reclamation, decisions: {X: {accept: true}}}]
expect: {objects: {X: {zone: battlefield, tapped: true}}}
only_understood: true
