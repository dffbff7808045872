# The real cards of which `audit readings` and `audit properties` make boards.
# A card stands for the first of its static effects that changes types; the others are plain objects.
board:
  - Blood Moon
  - Conversion
  - Urborg, Tomb of Yawgmoth
  - Life and Limb
  - Kormus Bell
  - Ashaya, Soul of the Wild
  - {card: Conspiracy, choices: {creature_type: Saproling}}
  - {card: Xenograft, choices: {creature_type: Goblin}}
  - {card: Metallic Mimic, choices: {creature_type: Goblin}}
  - Forest
  - Steam Vents
  - Breeding Pool
  - Grizzly Bears
