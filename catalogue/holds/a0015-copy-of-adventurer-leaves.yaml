title: "A copy of an adventurer stops being one when it changes zones"
source: "Official ruling on Animating Faerie // Bring to Life, 2019-10-04"
note: "The Adventure is copied (715.2b), but a card that moves is a new object (400.7)."
for:
  X:
    cards: ["Animating Faerie // Bring to Life", "Ardenvale Tactician // Dizzying Swoop", "Beanstalk Giant // Fertile Footsteps", "Bonecrusher Giant // Stomp", "Brazen Borrower // Petty Theft", "Curious Pair // Treats to Share", "Embereth Shieldbreaker // Battle Display", "Fae of Wishes // Granted", "Faerie Guidemother // Gift of the Fae", "Flaxen Intruder // Welcome Home", "Foulmire Knight // Profane Insight", "Garenbrig Carver // Shield's Might", "Giant Killer // Chop Down", "Hypnotic Sprite // Mesmeric Glare", "Lonesome Unicorn // Rider in Need", "Lovestruck Beast // Heart's Desire", "Merchant of the Vale // Haggle", "Merfolk Secretkeeper // Venture Deeper", "Murderous Rider // Swift End", "Oakhame Ranger // Bring Back", "Order of Midnight // Alter Fate", "Queen of Ice // Rage of Winter", "Realm-Cloaked Giant // Cast Off", "Reaper of Night // Harvest Fear", "Rimrock Knight // Boulder Rush", "Rosethorn Acolyte // Seasonal Ritual", "Shepherd of the Flock // Usher to Safety", "Silverflame Squire // On Alert", "Smitten Swordmaster // Curry Favor", "Tuinvale Treefolk // Oaken Boon"]
board:
  - X
  - {card: Clone, copy_of: X}
  - {card: Clone, id: Stays, copy_of: X}
  - {leaves: Clone, to: hand}
expect:
  objects:
    Stays: {name: {as: {object: X}}}
    Clone: {zone: hand, name: Clone, subtypes: [Shapeshifter]}
only_understood: true
