title: "Redirected combat damage is still combat damage"
source: "Official ruling on Palisade Giant, 2012-10-01"
note: "Redirection changes only the recipient (614.9), so a trigger on combat damage to a creature sees it."
for:
  X:
    cards: ["Palisade Giant", "Protector of the Crown"]
board:
  - Grizzly Bears
  - {card: "Umezawa's Jitte", id: Jitte, attached_to: Grizzly Bears}
  - {card: X, controller: opponent}
plays:
  - {attack: [Grizzly Bears]}
  - {combat_damage: true}
expect:
  objects:
    X: {damage: 2}
    Jitte: {counters: {charge: 2}}
  life: {opponent: 20}
only_understood: true
