# Short boards from which the scenarios of `oracle.py` are put together. Between them they have every
# kind of entry, key, ability field and duration. An entry whose id starts with "any" fixes the same
# values wherever it stands. Boards that name the same card share that object.

# Static effects, a layer at a time.
- [Grizzly Bears, {card: Control Magic, controller: opponent, attached_to: Grizzly Bears}]
- [Grizzly Bears, {card: Confiscate, attached_to: Grizzly Bears}]
- [Forest, Blood Moon, "Urborg, Tomb of Yawgmoth"]
- [Forest, Living Plane]
- [Sol Ring, March of the Machines]
- [Glorious Anthem, Opalescence]
- [Grizzly Bears, Humility]
- [Grizzly Bears, Fervor, Dress Down]
- [Grizzly Bears, {card: Song of the Dryads, attached_to: Grizzly Bears}]
- [Grizzly Bears, {card: Lignify, attached_to: Grizzly Bears}]
- [Grizzly Bears, Darkest Hour, Bad Moon]
- [Grizzly Bears, {card: Archetype of Imagination, controller: opponent}, Levitation]
- [Grizzly Bears, Mycosynth Lattice, Titania's Song]
- [Woodland Changeling, Goblin King]
- [Grizzly Bears, Maskwood Nexus, Coat of Arms]
- [Serra Angel, {card: Rune of Flight, attached_to: Bonesplitter}, {card: Bonesplitter, attached_to: Serra Angel}]
- ["Thassa, God of the Sea", Altar of the Pantheon, Leviathan]
- [Necrotic Ooze, {card: Llanowar Elves, zone: graveyard}]
- [Volrath's Shapeshifter, {card: Serra Angel, id: top, zone: graveyard}, {card: Sol Ring, id: next, zone: graveyard}]
- [Tarmogoyf, {card: Island, zone: graveyard, owner: opponent}]
- [Grizzly Bears, Island, {card: Wonder, zone: graveyard}]
- [Forest, Reflecting Pool, Azorius Signet]
- ["Jace Beleren", History of Benalia]

# Choices.
- [Grizzly Bears, {card: Painter's Servant, choices: {color: B}}]
- [Grizzly Bears, {card: Conspiracy, choices: {creature_type: Goblin}}]
- [Woodland Changeling, {card: Adaptive Automaton, choices: {creature_type: Sliver}}]
- [Forest, {card: Convincing Mirage, attached_to: Forest, choices: {land_type: Swamp}}]
- [Forest, {card: Alpine Moon, controller: opponent, choices: {name: Steam Vents}}, Steam Vents]
- [{card: Primal Clay, choices: {mode: 2/2}}]
- [Grizzly Bears, Serra Angel, {card: Metamorphic Alteration, attached_to: Grizzly Bears, choices: {object: Serra Angel}}]
- [Bad Moon, Grizzly Bears, {card: Swirl the Mists, choices: {color: G}}]

# The keys of an object.
- [{card: Grizzly Bears, tapped: true}, Castle]
- [{card: Grizzly Bears, attacking: true}, Orcish Oriflamme]
- [{card: Wall of Wood, blocking: true}, {card: Weakstone}, {card: Builder's Blessing}]
- [{card: Grizzly Bears, token: true}, Intangible Virtue]
- [{card: Grizzly Bears, commander: true}, Bastion Protector]
- [{card: Exalted Angel, face_down: true}, Muraganda Petroglyphs]
- [{card: Nightdrinker Moroii, cloaked: true}, Secret Plans]
- [{card: Phyrexian Fleshgorger, prototyped: true}, Bad Moon]
- [Island, {card: Blood Moon, entering: true}, "Urborg, Tomb of Yawgmoth"]
- [{card: Steam Vents, entering: true}, Blood Moon]
- [Nightmare, {card: Swamp, entering: true}]
- [{card: Giant Spider, damage: 3}, Night of Souls' Betrayal]
- [{card: Giant Spider, damage: 2}, "Zilortha, Strength Incarnate"]
- [{card: Giant Spider, damage: 4}, {card: Hyena Umbra, attached_to: Giant Spider}]
- [{card: Grizzly Bears, counters: {"+1/+1": 1, flying: 1}}, Gravity Sphere]
- [{card: Grizzly Bears, counters: {"-1/-1": 2}}, Glorious Anthem]
- [{card: Grizzly Bears, facts: {suspected: true}}, Humility]
- [{card: Zhur-Taa Goblin, facts: {rioting: true}}, Dress Down]
- [{card: Zurgo Bellstriker, facts: {dash_cost_paid: true}}]
- [Grizzly Bears, {card: Mayor of Avabruck, face: Howlpack Alpha}, Young Wolf]
- [Nightmare, {card: Brightclimb Pathway, face: Grimclimb Pathway}, Blood Moon]
- [Grizzly Bears, {card: "Dollmaker's Shop // Porcelain Gallery", id: Room, face: Porcelain Gallery}]
- [Sutured Ghoul, {card: Serra Angel, id: food, exiled_with: Sutured Ghoul}]
- [Grizzly Bears, {card: Silverblade Paladin, paired_with: Grizzly Bears}]

# What may be attached, and the rules that a card overrides.
- [Grizzly Bears, {card: Hopeful Eidolon, attached_to: Grizzly Bears}]
- [Grizzly Bears, {card: White Ward, attached_to: Grizzly Bears}, {card: Holy Strength, attached_to: Grizzly Bears}]
- [Serra Angel, {card: Gate Smasher, attached_to: Serra Angel}, Humility]
- [{card: Curse of Death's Hold, controller: opponent, attached_to: you}, Llanowar Elves]
- [{card: "Isamaru, Hound of Konda"}, {card: "Isamaru, Hound of Konda", id: twin}, Mirror Gallery]
- [{card: Llanowar Elves, damage: 1}, Rest in Peace]
- [Guardian Beast, Sol Ring, {card: Steal Artifact, controller: opponent, attached_to: Sol Ring}]
- [Grizzly Bears, {card: Spy Kit, attached_to: Grizzly Bears}, Relentless Rats]

# Copies.
- [Goblin King, Raging Goblin, {card: Clone, copy_of: Goblin King}]
- [Grizzly Bears, {card: Spark Double, copy_of: Grizzly Bears}, Glorious Anthem]
- [Grizzly Bears, {card: Moritte of the Frost, copy_of: Grizzly Bears}]
- [Grizzly Bears, {card: Flesh Duplicate, copy_of: Grizzly Bears}]
- [Grizzly Bears, {card: Vizier of Many Faces, copy_of: Grizzly Bears, facts: {embalmed: true}}]
- [Serra Angel, {card: Cursed Mirror, copy_of: Serra Angel}, {end_turn: true}]
- [Goblin King, {card: Goblin King, id: token, token: true, copy_of: Goblin King, created_by: Cackling Counterpart}]
- [Mayor of Avabruck, {card: Mayor of Avabruck, id: token, token: true, copy_of: Mayor of Avabruck, created_by: Cackling Counterpart}, Young Wolf, {transform: token}]
- [Grizzly Bears, {card: "Dollmaker's Shop // Porcelain Gallery", id: Room}, {card: Copy Enchantment, copy_of: Room, face: Porcelain Gallery}]
- [Grizzly Bears, {card: Saheeli's Artistry, zone: graveyard}, {card: Grizzly Bears, id: token, token: true, copy_of: Grizzly Bears, created_by: Saheeli's Artistry, option: 2}]
- [Displaced Dinosaurs, Sol Ring]
- [Master Biomancer, Grizzly Bears, Glorious Anthem]
- [Grizzly Bears, Serra Angel, {resolve: Mirrorweave, targets: [Serra Angel]}]
- [Grizzly Bears, Essence of the Wild]

# What resolved.
- [Grizzly Bears, {resolve: Giant Growth, id: any growth, targets: [Grizzly Bears]}]
- [Grizzly Bears, {resolve: Turn to Frog, id: any frog, targets: [Grizzly Bears]}, Levitation]
- [Grizzly Bears, {resolve: Act of Treason, id: any treason, controller: opponent, targets: [Grizzly Bears]}]
- [Grizzly Bears, {effect: Target creature gains flying., id: any wings, targets: [Grizzly Bears]}, Gravity Sphere]
- [Grizzly Bears, {put_counters: {flying: 1}, id: any counter, targets: [Grizzly Bears]}, Humility]
- [Grizzly Bears, {resolve: Overrun}]
- [Forest, Living Plane, {resolve: Overrun}]
- [Mishra's Factory, {resolve: Mishra's Factory, id: animate, option: 1}, Blood Moon]
- [Grizzly Bears, "Elspeth, Sun's Champion", {resolve: "Elspeth, Sun's Champion", id: emblem}]
- [Bad Moon, Grizzly Bears, {resolve: Mind Bend, id: any bend, targets: [Bad Moon], choices: {from: black, to: green}}]
- [Goblin King, {resolve: Artificial Evolution, id: any word, targets: [Goblin King], choices: {from: Goblin, to: Bear}}, Grizzly Bears]
- [Grizzly Bears, {resolve: Overrun, id: any overrun, fixed: {objects: [Grizzly Bears]}}]

# Durations.
- [Grizzly Bears, {resolve: Giant Growth, id: any growth, targets: [Grizzly Bears]}, {end_turn: true}]
- [Grizzly Bears, {effect: "Until your next turn, target creature has base power and toughness 1/1.", id: any small, targets: [Grizzly Bears]}, {end_turn: true}]
- [Grizzly Bears, {effect: "Until the end of your next turn, target creature gets +2/+2.", id: any big, targets: [Grizzly Bears]}, {end_turn: true}]
- [Forest, Orcish Farmer, {resolve: Orcish Farmer, id: any farm, controller: you, targets: [Forest]}, {end_turn: true}]
- [Serra Angel, Vesuvan Shapeshifter, {resolve: Vesuvan Shapeshifter, id: shift, targets: [Serra Angel]}, {turn_face_down: Vesuvan Shapeshifter}]
- [Forest, Gaea's Liege, {resolve: Gaea's Liege, id: any liege, controller: you, targets: [Forest]}]
- [Grizzly Bears, {effect: "Target creature gets +1/+1 until you cast a spell.", id: any other, targets: [Grizzly Bears]}]
- - {card: Sol Ring, controller: opponent}
  - Master Thief
  - {resolve: Master Thief, id: any theft, controller: you, targets: [Sol Ring]}
  - {card: Control Magic, controller: opponent, attached_to: Master Thief}
- - {card: Grizzly Bears, controller: opponent}
  - Island
  - {card: Vedalken Shackles, tapped: true}
  - {resolve: Vedalken Shackles, id: any shackle, controller: you, targets: [Grizzly Bears]}

# Events.
- [Grizzly Bears, {leaves: Grizzly Bears, to: exile}, {leaves: Grizzly Bears, to: battlefield}, {card: Holy Strength, attached_to: Grizzly Bears}]
- [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, {leaves: Grizzly Bears, to: hand}]
- [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, {attach: Bonesplitter, to: nothing}]
- [Grizzly Bears, {card: Tyrannical Pitlord, choices: {object: Grizzly Bears}}, {leaves: Grizzly Bears, to: exile}, {leaves: Grizzly Bears, to: battlefield}]
- [Grizzly Bears, Serra Angel, {card: Bonesplitter, attached_to: Grizzly Bears}, {attach: Bonesplitter, to: Serra Angel}]
- [{card: Exalted Angel, face_down: true}, {turn_face_up: Exalted Angel}, Humility]
- [Mayor of Avabruck, Young Wolf, {transform: Mayor of Avabruck}]
- [Grizzly Bears, {mutate: Dreamtail Heron, to: Grizzly Bears, under: true}, Gravity Sphere]
- [Sol Ring, Titania's Song, {leaves: Titania's Song}]
- [{card: Giant Spider, damage: 3}, {end_turn: true}, Night of Souls' Betrayal]
- [{card: Grizzly Bears, attacking: true}, {end_turn: true}, Orcish Oriflamme]
