title: "Damage that cannot be prevented can still be redirected"
source: "Official ruling on Bonecrusher Giant // Stomp, 2019-10-04"
note: "Only an effect with the word \"prevent\" is a prevention effect (615.1a); other replacements still apply."
for:
  X:
    cards: ["Stomp"]
board:
  - {card: Palisade Giant, id: G, controller: opponent}
plays:
  - {cast: Safe Passage, by: opponent}
  - {cast: X, targets: [opponent]}
expect:
  life: {opponent: 20}
  objects: {G: {damage: 2}}
only_understood: true
