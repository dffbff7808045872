title: "An unearthed permanent that would go to its owner's hand is exiled"
source: "Official ruling on Archfiend of Sorrows, 2021-06-18"
note: "Unearth replaces any other way of leaving the battlefield with exile (702.84a)."
for:
  X:
    cards: ["Archfiend of Sorrows", "Artificer's Dragon", "Ashnod's Harvester", "Cityscape Leveler", "Combat Courier", "Corpse Connoisseur", "Dregscape Sliver", "Dregscape Zombie", "Fatestitcher", "Fire-Field Ogre", "First-Sphere Gargantua", "Heavyweight Demolisher", "Hell's Thunder", "Kathari Screecher", "Kederekt Leviathan", "Mask of the Jadecrafter", "Mishra's Juggernaut", "Mishra's Research Desk", "Perennial Behemoth", "Phyrexian Dragon Engine // Mishra, Lost to Phyrexia", "Platoon Dispenser", "Priest of Fell Rites", "Reconstructed Thopter", "Scourge Devil", "Scrapwork Cohort", "Scrapwork Mutt", "Scrapwork Rager", "Sedraxis Specter", "Simian Simulacrum", "Terisian Mindbreaker", "Terror Ballista", "Tocasia's Onulet", "Undead Leotau", "Viscera Dragger", "Vithian Stinger", "Yotian Frontliner"]
board:
  - {card: X, zone: graveyard}
plays:
  - {activate: X}
  - {cast: Boomerang, targets: [X]}
expect:
  objects:
    X: {zone: exile}
only_understood: true
