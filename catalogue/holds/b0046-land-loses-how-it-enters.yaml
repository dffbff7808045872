title: A land that would lose its abilities enters untapped, with no counters and no payment
source: Official ruling on Magus of the Moon, 2021-03-19
note: How it enters goes by what it would be on the battlefield (614.12).
for:
  X:
    cards: ["Blood Moon", "Blood Sun", "Celestial Dawn", "Magus of the Moon"]
  Y:
    cards: ["Steam Vents", "Azorius Guildgate", "Vivid Creek", "Dark Depths", "Cavern of Souls"]
board: [X]
plays: [{play: Y}]
expect: {objects: {Y: {zone: battlefield, tapped: false, counters: {}}}, life: {you: 20}}
only_understood: true
