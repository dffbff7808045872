"""Cards that act on each other, by theme, for `random_boards`."""


def _names(text):
    return tuple(name.strip() for name in text.replace("\n", "|").split("|") if name.strip())


BODIES = _names("""
    Grizzly Bears | Savannah Lions | Serra Angel | Black Knight | White Knight | Llanowar Elves
    Ornithopter | Sol Ring | Forest | Mountain | Island | Swamp | Steam Vents | Dryad Arbor
    Mutavault | Woodland Changeling | Glorious Anthem | Humility | Turn to Frog | Clone
""")

THEMES = {
    "lands": _names("""
        Blood Moon | Magus of the Moon | Urborg, Tomb of Yawgmoth | Yavimaya, Cradle of Growth
        Conversion | Glaciers | Prismatic Omen | Spreading Seas | Evil Presence | Kormus Bell
        Life and Limb | Living Plane | Nature's Revolt | Ashaya, Soul of the Wild | Badlands
        Rootpath Purifier | Song of the Dryads | Imprisoned in the Moon | Celestial Dawn
        Dryad of the Ilysian Grove | Ambush Commander | Breeding Pool | Mishra's Factory
        Urza's Saga | Chromatic Lantern | Blood Sun | Harbinger of the Seas | Stormtide Leviathan
        Convincing Mirage | Wind Zendikon | Nightmare | Utopia Sprawl | Orcish Farmer
    """),
    "types": _names("""
        Opalescence | Enchanted Evening | Mycosynth Lattice | March of the Machines | Conspiracy
        Starfield of Nyx | Titania's Song | Xenograft | Arcane Adaptation | Maskwood Nexus
        Life and Limb | Liquimetal Coating | Ensoul Artifact | Lignify | Darksteel Mutation
        One with the Stars | Thassa, God of the Sea | Purphoros, God of the Forge | Humility
        Azorius Keyrune | Smuggler's Copter | Karn, Silver Golem | Oko, Thief of Crowns
        Amoeboid Changeling | Mistform Ultimus | Bello, Bard of the Brambles | Gideon Blackblade
        Bitterblossom | Hopeful Eidolon | Bronzeplate Boar | Kudo, King Among Bears
        Encroaching Mycosynth | Biotransference | Mephidross Vampire | Nameless Inversion
    """),
    "abilities": _names("""
        Humility | Dress Down | Fervor | Kwende, Pride of Femeref | Maul of the Skyclaves | Lance
        Archetype of Imagination | Archetype of Courage | Gravity Sphere | Levitation | Flight
        Jump | Ovinize | Frogify | Necrotic Ooze | Yixlid Jailer | Wonder | Filth | Anger
        Agatha's Soul Cauldron | Experiment Kraj | Cavalry Master | Agility | Rune of Flight
        Colossus Hammer | Muraganda Petroglyphs | Escaped Shapeshifter | Goblin King
        Sliver Hivelord | Galerider Sliver | Wayward Angel | Voice of All | Merfolk Trickster
        Cryptolith Rite | Tishana's Tidebinder | Garna, the Bloodflame | Opalescence
        Svogthos, the Restless Tomb | Silverblade Paladin | Sedge Sliver | Dreamtail Heron
        Gemrazer | Cairn Wanderer
    """),
    "control": _names("""
        Control Magic | Confiscate | Steal Enchantment | Steal Artifact | Annex | Act of Treason
        Switcheroo | Gilded Drake | Vedalken Shackles | Sower of Temptation | Aura Thief
        Corrupted Conscience | Mind Control | Homeward Path | Insurrection | Master Thief
        Glorious Anthem | Elesh Norn, Grand Cenobite | Crusader of Odric | Fervor | Volition Reins
    """),
    "copies": _names("""
        Clone | Phyrexian Metamorph | Phantasmal Image | Vesuvan Doppelganger | Copy Artifact
        Copy Enchantment | Clever Impersonator | Quicksilver Gargantuan | Spark Double
        Sakashima the Impostor | Mirrorweave | Cytoshape | Thespian's Stage | Vesuva | Cryptoplasm
        Unstable Shapeshifter | Mirage Mirror | Tarmogoyf | Lord of Atlantis | Magus of the Moon
        Huntmaster of the Fells | Mayor of Avabruck | Adaptive Automaton | Gemrazer | Blood Moon
        Dreamtail Heron | Moritte of the Frost | Glasspool Mimic
    """),
    "changing": _names("""
        Cursed Mirror | Vesuvan Shapeshifter | Cyber Conversion | Yedora, Grave Gardener | Duplicant
        Altar of the Pantheon | Nylea, God of the Hunt | Leatherback Baloth | Hyena Umbra | Clone
        Abzan Falconer | Wild Growth | Exalted Angel | Sower of Temptation | Painter's Servant
    """),
    "text": _names("""
        Mind Bend | Magical Hack | Sleight of Mind | Artificial Evolution | Trait Doctoring
        Crystal Spray | Volrath's Shapeshifter | Exchange of Words | Blood Moon | Conversion
        Bad Moon | Crusade | Goblin King | Lord of Atlantis | Kormus Bell | Darkest Hour | Badlands
        Life and Limb | Bog Wraith | Black Knight | Witness Protection | Nightmare | Swirl the Mists
    """),
    "sizes": _names("""
        Tarmogoyf | Nightmare | Sutured Ghoul | Necrogoyf | Dungrove Elder | Death's Shadow
        Coat of Arms | Giant Growth | Twisted Image | Inside Out | Chameleon Colossus | Bad Moon
        Honor of the Pure | Painter's Servant | Darkest Hour | Moonlace | Cerulean Wisps | Crusade
        Wild Mongrel | Biomass Mutation | Godhead of Awe | Phyrexian Ingester | Supreme Phantom
        Transcendent Master | Figure of Destiny | Andrios, Roaming Explorer | Bonesplitter
        Elspeth, Sun's Champion | Mass Diminish | Scourge of the Nobilis | Shifting Sky
        Transguild Courier | Thought-Knot Seer | Eldrazi Skyspawner | Chimeric Staff
    """),
}

# Entries that are apt to depend on each other, often in a loop, in whatever order they are listed.
KNOTS = (
    (
        {"card": "Conspiracy", "choices": {"creature_type": "Saproling"}},
        {"card": "Life and Limb"},
        {"card": "Forest"},
        {"card": "Savannah Lions"},
    ),
    (
        {"card": "Confiscate", "id": "mine", "attached_to": "theirs"},
        {"card": "Confiscate", "id": "theirs", "attached_to": "mine", "controller": "opponent"},
    ),
    ({"card": "Opalescence"}, {"card": "Humility"}, {"card": "Dress Down"}),
    ({"card": "Conversion"}, {"card": "Blood Moon"}, {"card": "Badlands"}, {"card": "Tundra"}),
    ({"card": "Titania's Song"}, {"card": "Mycosynth Lattice"}, {"card": "Opalescence"}),
    (
        {"card": "Necrotic Ooze"},
        {"card": "Yixlid Jailer"},
        {"card": "Llanowar Elves", "zone": "graveyard"},
    ),
    (
        {"card": "Sutured Ghoul", "id": "Ghoul"},
        {"card": "Nightmare", "exiled_with": "Ghoul"},
        {"card": "Swamp"},
    ),
    (
        {"card": "Volrath's Shapeshifter"},
        {"card": "Goblin King", "zone": "graveyard"},
        {"card": "Swirl the Mists", "choices": {"color": "G"}},
    ),
)


def land_changer(old, new):
    """Return a custom card. Few real ones make loops of three, or loops that wait for others."""
    text = f"All {old}s are {new}s.".replace("Plainss", "Plains")
    return {"name": f"{old} to {new}", "type_line": "Enchantment", "oracle_text": text}
