title: "A transformed Saga has the mana value of its front face"
source: "Official ruling on Azusa's Many Journeys // Likeness of the Seeker, 2022-02-18"
note: "With its back face up, its mana value is worked out from the front face (712.8e)."
for:
  X:
    cards: ["Azusa's Many Journeys // Likeness of the Seeker", "Befriending the Moths // Imperial Moth", "Behold the Unspeakable // Vision of the Unspeakable", "Boseiju Reaches Skyward // Branch of Boseiju", "Era of Enlightenment // Hand of Enlightenment", "Fable of the Mirror-Breaker // Reflection of Kiki-Jiki", "Hidetsugu Consumes All // Vessel of the All-Consuming", "Inventive Iteration // Living Breakthrough", "Jugan Defends the Temple // Remnant of the Rising Star", "Kumano Faces Kakkazan // Etching of Kumano", "Life of Toshiro Umezawa // Memory of Toshiro", "Michiko's Reign of Truth // Portrait of Michiko", "Okiba Reckoner Raid // Nezumi Road Captain", "Tales of Master Seshiro // Seshiro's Living Legacy", "Teachings of the Kirin // Kirin-Touched Orochi", "The Dragon-Kami Reborn // Dragon-Kami's Egg", "The Fall of Lord Konda // Fragment of Konda", "The Kami War // O-Kagachi Made Manifest", "The Long Reach of Night // Animus of Night's Reach", "The Modern Age // Vector Glider", "The Restoration of Eiganjo // Architect of Restoration", "The Shattered States Era // Nameless Conqueror", "Tribute to Horobi // Echo of Death's Wail"]
board:
  - X
  - {transform: X, id: Flip}
expect:
  objects: {X: {types: {has: [Creature]}, mana_value: {as: {before: Flip}}}}
only_understood: true
