title: Damage from a source with infect counts for lifelink and for damage triggers
source: Official ruling on Blackcleave Goblin, 2011-01-01
note: Infect changes only the result of the damage (702.90b, 120.3f).
for:
  X:
    cards: ["Blackcleave Goblin", "Blight Mamba", "Blightsteel Colossus", "Carrion Call", "Contagious Nim", "Corpse Cur", "Cystbearer", "Grafted Exoskeleton", "Hand of the Praetors", "Ichor Rats", "Ichorclaw Myr", "Necropede", "Plague Stinger", "Putrefax", "Skithiryx, the Blight Dragon", "Tainted Strike", "Tangle Angler", "Tel-Jilad Fallen", "Trigon of Infestation", "Vector Asp"]
    keywords: ["infect"]
    types: ["Creature"]
board: [X, {card: Lifelink, attached_to: X}, {card: Curiosity, attached_to: X}, {resolve: Diminish, targets: [X]}]
plays: [{attack: [X]}, {combat_damage: true}]
expect: {life: {you: 21, opponent: 20}, player_counters: {opponent: {poison: 1}}, triggered: {Curiosity: 1}}
only_understood: true
