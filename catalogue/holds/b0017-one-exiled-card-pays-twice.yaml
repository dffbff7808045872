title: Under Rest in Peace one exiled card can be processed for two separate activations
source: Official ruling on Blight Herder, 2015-08-25
note: The move to the graveyard is replaced, and the card is a new object in exile (614.6, 406.7).
for:
  X:
    cards: ["Cryptic Cruiser", "Oracle of Dust", "Void Attendant"]
board: [X, Rest in Peace, {card: Hill Giant, owner: opponent, zone: exile}, {card: Forest, zone: library, count: 3}]
plays: [{activate: X, pay: [Hill Giant]}, {activate: X, pay: [Hill Giant]}]
expect: {legal: true, objects: {Hill Giant: {zone: exile}}}
only_understood: true
