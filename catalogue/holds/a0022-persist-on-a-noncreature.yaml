title: "Persist returns a permanent that had stopped being a creature"
source: "Official ruling on Aerie Ouphes, 2013-06-07"
note: "Persist speaks of the permanent, whatever its types (702.79a)."
for:
  X:
    cards: ["Aerie Ouphes", "Furystoke Giant", "Glen Elendra Archmage", "Gravelgill Axeshark", "Grazing Kelpie", "Heartmender", "Kitchen Finks", "Kithkin Spellduster", "Lingering Tormentor", "Puppeteer Clique", "Rattleblaze Scarecrow", "Rendclaw Trow", "Restless Apparition", "River Kelpie", "Safehold Elite", "Scuzzback Marauders", "Thunderblust", "Trapjaw Kelpie", "Twilight Shepherd", "Wingrattle Scarecrow", "Woodfall Primus"]
board:
  - X
  - {card: Walking Corpse}
  - {effect: Target creature becomes an enchantment until end of turn., id: E, targets: [X]}
plays:
  - {cast: Demystify, targets: [X]}
expect:
  objects: {X: {zone: battlefield, types: {has: [Creature]}, counters: {"-1/-1": 1}}}
only_understood: true
