title: An unearthed creature that loses all abilities is still exiled if it would be bounced
source: Official ruling on Artificer's Dragon, 2022-10-14
note: Unearth grants only haste; the two ways of being exiled are a delayed trigger and a replacement effect of the ability
  itself (702.84a).
for:
  X:
    cards: [Artificer's Dragon, Ashnod's Harvester, Cityscape Leveler, Combat Courier, Corpse Connoisseur, Dregscape Zombie,
      Fatestitcher, Fire-Field Ogre, Grixis, Heavyweight Demolisher, Hell's Thunder, Kathari Screecher, Kederekt Leviathan,
      Kheru Lich Lord, Mask of the Jadecrafter, Meticulous Excavation, Mishra's Juggernaut, Mishra's Research Desk, 'Mishra,
        Lost to Phyrexia', 'Mishra, Tamer of Mak Fawa', Perennial Behemoth, 'Phyrexian Dragon Engine // Mishra, Lost to Phyrexia',
      Platoon Dispenser, Reconstructed Thopter, Scourge Devil, Scrapwork Cohort, Scrapwork Mutt, Scrapwork Rager, Sedraxis
        Specter, 'Sedris, the Traitor King', Simian Simulacrum, Terisian Mindbreaker, Terror Ballista, Tocasia's Onulet, Undead
        Leotau, Viscera Dragger, Vithian Stinger, Whip of Erebos, Yotian Frontliner]
    keywords: [unearth]
    types: [Creature]
board:
- {card: X, zone: graveyard}
plays:
- {activate: X}
- cast: Turn to Frog
  targets: [X]
- cast: Unsummon
  targets: [X]
expect:
  objects:
    X: {zone: exile}
only_understood: true
