title: "A card that enters as a copy of a token counts as a nontoken creature"
source: "Official ruling on Soul of the Harvest, 2012-05-01"
note: "Being a token is no copiable value (707.2, 111.1)."
for:
  X:
    cards: ["Soul of the Harvest"]
board:
  - X
  - {card: 2/2 white Knight creature token with vigilance, id: O}
plays:
  - {cast: Clone, copy_of: O, decisions: {X: {accept: true}}}
expect:
  drawn: {you: 1}
  objects: {Clone: {subtypes: [Knight], token: false}}
only_understood: true
