title: The token of Splinter Twin takes nothing from the status, counters, Auras and other effects on its original
source: Official ruling on Splinter Twin, 2010-06-15
note: Only copiable values are copied (707.2).
for:
  X:
    cards: ["Splinter Twin"]
board: [{card: Serra Angel, counters: {"+1/+1": 2}}, {resolve: Turn to Frog, targets: [Serra Angel]}, {card: Holy Strength, attached_to: Serra Angel}, {card: X, attached_to: Serra Angel}]
plays: [{activate: Serra Angel}]
expect: {objects: {"Serra Angel#2": {tapped: false, counters: {}, power: 4, colors: [W], subtypes: [Angel], keywords: [flying, vigilance, haste]}}}
only_understood: true
