title: "Regenerating in response saves a creature, and one with no shield is destroyed"
source: "Official ruling on Cudgel Troll, 2010-08-15"
note: "The shield replaces the next destruction, so it must be there already (701.19a)."
for:
  X:
    cards: ["Cudgel Troll", "Vampire Warlord"]
board:
  - X
  - {card: X, id: Other}
  - Grizzly Bears
plays:
  - {cast: Murder, by: opponent, targets: [Other]}
  - {cast: Murder, id: Second, by: opponent, targets: [X], responses: [{activate: X}]}
expect:
  objects:
    X: {zone: battlefield, tapped: true}
    Other: {zone: graveyard}
only_understood: true
