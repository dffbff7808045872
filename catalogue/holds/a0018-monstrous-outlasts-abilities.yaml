title: "A creature that lost its abilities for a turn is still monstrous, and cannot become so again"
source: "Official ruling on Arbor Colossus, 2013-09-15"
note: "Monstrous is a designation and no ability (701.37b); monstrosity does nothing to a monstrous permanent (701.37a)."
for:
  X:
    cards: ["Arbor Colossus", "Chillerpillar", "Clay Golem", "Colossus of Akros", "Ember Swallower", "Fleecemane Lion", "Fleetfeather Cockatrice", "Gluttonous Cyclops", "Hundred-Handed One", "Hydra Broodmaster", "Hythonia the Cruel", "Ill-Tempered Cyclops", "Kalemne's Captain", "Keepsake Gorgon", "Nemesis of Mortals", "Nessian Asp", "Polis Crusher", "Polukranos, World Eater", "Ravenous Leucrocota", "Sealock Monster", "Shipbreaker Kraken", "Stoneshock Giant", "Stormbreath Dragon", "Swarmborn Giant", "Vitality Hunter", "Wildfire Cerberus"]
board:
  - {card: X, facts: {monstrous: true}}
plays:
  - {cast: Turn to Frog, targets: [X]}
  - {end_turn: true}
  - {activate: X, choices: {x: 2}}
expect:
  objects: {X: {zone: battlefield, counters: {}}}
  triggered: {X: 0}
only_understood: true
