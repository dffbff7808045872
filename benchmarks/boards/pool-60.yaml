title: Under Blood Moon, Urborg makes no Swamps, whichever three of sixty cards are added
timestamps: any
board:
  - Urborg, Tomb of Yawgmoth
  - Blood Moon
  - Forest
  - Grizzly Bears
at_most: 3
pool:
  # They change types.
  - Conversion
  - Glaciers
  - Magus of the Moon
  - Harbinger of the Seas
  - Yavimaya, Cradle of Growth
  - Life and Limb
  - Kormus Bell
  - Living Plane
  - Nature's Revolt
  - Living Lands
  - Ambush Commander
  - Mycosynth Lattice
  - March of the Machines
  - Enchanted Evening
  - Opalescence
  - Maskwood Nexus
  - Hivestone
  - Spreading Seas
  - {card: Conspiracy, choices: {creature_type: Saproling}}
  - {card: Xenograft, choices: {creature_type: Sliver}}
  # They change colors, abilities, power or toughness.
  - Humility
  - Dress Down
  - Darkest Hour
  - Fervor
  - Levitation
  - Knighthood
  - Gravity Sphere
  - Kwende, Pride of Femeref
  - Archetype of Imagination
  - Chromatic Lantern
  - Glorious Anthem
  - Bad Moon
  - Crusade
  - Honor of the Pure
  - Night of Souls' Betrayal
  - Tempered Steel
  - Muscle Sliver
  - Winged Sliver
  - Goblin Chieftain
  - Nightmare
  # They have no effect of their own.
  - Plains
  - Island
  - Swamp
  - Mountain
  - Steam Vents
  - Breeding Pool
  - Stomping Ground
  - Blood Crypt
  - Bayou
  - Tundra
  - Dryad Arbor
  - Darksteel Citadel
  - Wastes
  - Snow-Covered Forest
  - Sol Ring
  - Ornithopter
  - Savannah Lions
  - Serra Angel
  - Llanowar Elves
  - Metallic Sliver
expect:
  objects:
    Forest: {subtypes: {lacks: [Swamp]}}
    Grizzly Bears: {subtypes: {lacks: [Swamp]}}
