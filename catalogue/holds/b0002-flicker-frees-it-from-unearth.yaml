title: "An unearthed permanent that is exiled and returned is free of unearth"
source: "Official ruling on Archfiend of Sorrows, 2021-06-18"
note: "Exiling it is not replaced (702.84a), and it comes back as a new object (400.7)."
for:
  X:
    cards: ["Archfiend of Sorrows", "Artificer's Dragon", "Ashnod's Harvester", "Cityscape Leveler", "Combat Courier", "Corpse Connoisseur", "Dregscape Sliver", "Dregscape Zombie", "Fatestitcher", "Fire-Field Ogre", "First-Sphere Gargantua", "Heavyweight Demolisher", "Hell's Thunder", "Kathari Screecher", "Kederekt Leviathan", "Mask of the Jadecrafter", "Mishra's Juggernaut", "Mishra's Research Desk", "Perennial Behemoth", "Phyrexian Dragon Engine // Mishra, Lost to Phyrexia", "Platoon Dispenser", "Priest of Fell Rites", "Reconstructed Thopter", "Scourge Devil", "Scrapwork Cohort", "Scrapwork Mutt", "Scrapwork Rager", "Sedraxis Specter", "Simian Simulacrum", "Terisian Mindbreaker", "Terror Ballista", "Tocasia's Onulet", "Undead Leotau", "Viscera Dragger", "Vithian Stinger", "Yotian Frontliner"]
board:
  - {card: X, zone: graveyard}
plays:
  - {activate: X}
  - {cast: Flicker, targets: [X]}
  - {cast: Boomerang, targets: [X]}
expect:
  objects:
    X: {zone: hand}
only_understood: true
