title: "One damage is prevented from each opposing source each time, in combat or not"
source: "Official ruling on Guardian Seraph, 2009-10-01"
note: "The prevention effect applies anew to each source's damage (615.6)."
for:
  X:
    cards: ["Guardian Seraph", "Valkmira, Protector's Shield"]
active: opponent
board:
  - X
  - {card: Grizzly Bears, controller: opponent}
  - {card: Hill Giant, controller: opponent}
plays:
  - {do: "This creature deals 3 damage to target player.", by: opponent, source: Hill Giant, targets: [you]}
  - {attack: [Grizzly Bears, Hill Giant]}
  - {combat_damage: true}
expect:
  life: {you: 15}
only_understood: true
