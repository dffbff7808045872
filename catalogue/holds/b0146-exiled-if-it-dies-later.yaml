title: A creature that survives the shrinking spell is still exiled if it dies later that turn
source: Official ruling on Necrotic Wound, 2018-10-05
note: The replacement effect lasts for the turn, whatever the cause of death (614.6, 700.4).
for:
  X:
    cards: ["Necrotic Wound", "Ob Nixilis's Cruelty"]
  Y:
    cards: ["Innocent Blood", "Day of Judgment", "Blasphemous Act"]
board: [{card: Colossal Dreadmaw, controller: opponent}, {card: Memnite, zone: graveyard}]
plays: [{cast: X, targets: [Colossal Dreadmaw]}, {cast: Jump, targets: [Colossal Dreadmaw]}, {cast: Y}]
expect: {objects: {Colossal Dreadmaw: {zone: exile}}}
only_understood: true
