title: "Combat damage that cannot be prevented can still be redirected"
source: "Official ruling on Questing Beast, 2019-10-04"
note: "Only an effect with the word \"prevent\" is a prevention effect (615.1a); other replacements still apply."
for:
  X:
    cards: ["Questing Beast"]
board:
  - X
  - Grizzly Bears
  - {card: Palisade Giant, id: G, controller: opponent}
plays:
  - {attack: [Grizzly Bears]}
  - {cast: Fog, by: opponent}
  - {combat_damage: true}
expect:
  life: {opponent: 20}
  objects: {G: {damage: 2}}
only_understood: true
