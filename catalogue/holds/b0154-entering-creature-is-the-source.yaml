title: The entering creature deals the damage with its lifelink and deathtouch, even if it has left
source: Official ruling on Electropotence, 2009-10-01
note: It is the source, and is read as it last was (608.2h, 702.15b).
for:
  X:
    cards: ["Electropotence", "Warstorm Surge"]
board: [X, {card: Colossal Dreadmaw, controller: opponent}]
plays: [{cast: Vampire Nighthawk, hold_triggers: true, decisions: {X: {targets: [Colossal Dreadmaw], accept: true}}}, {cast: Unsummon, targets: [Vampire Nighthawk]}, {resolve_triggers: true, decisions: {X: {accept: true}}}]
expect: {life: {you: 22}, objects: {Colossal Dreadmaw: {zone: graveyard}, Vampire Nighthawk: {zone: hand}}}
only_understood: true
