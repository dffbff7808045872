title: "The ability does not trigger if its condition is false as the creature enters, and does nothing if it is false on resolution"
source: "Official ruling on Foundry Hornet, 2017-02-09"
note: "An intervening if is checked at both times (603.4)."
for:
  X:
    cards: ["Foundry Hornet", "Supply Caravan"]
board:
  - {card: Hill Giant, controller: opponent}
  - {card: X, id: First, zone: hand}
  - {card: X, id: Second, zone: hand}
  - Grizzly Bears
plays:
  - {cast: First}
  - {cast: Battlegrowth, targets: [Grizzly Bears]}
  - {do: "Tap target creature.", targets: [Grizzly Bears]}
  - {cast: Second, hold_triggers: true}
  - {cast: Unsummon, targets: [Grizzly Bears], hold_triggers: true}
  - {resolve_triggers: true}
expect:
  objects:
    Hill Giant: {power: 3}
  triggered: {First: 0, Second: 1}
  counts: [{name: Warrior Token, count: 0}]
only_understood: true
