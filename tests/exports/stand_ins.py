"""Empty Java classes with the signatures of XMage's test API, to compile our tests against."""

from headjudge.magic.cards.vocabulary import CARD_TYPES, SUPERTYPES
from headjudge.magic.exports.xmage.assertions import COUNTED, SINGLETONS

WHEN = "int turn, PhaseStep step, TestPlayer player"
METHODS = f"""\
void addCard(Zone zone, TestPlayer player, String name)
void addCard(Zone zone, TestPlayer player, String name, int count)
void addCard(Zone zone, TestPlayer player, String name, int count, boolean tapped)
void playLand({WHEN}, String name)
void castSpell({WHEN}, String name)
void castSpell({WHEN}, String name, String target)
void activateAbility({WHEN}, String start, String... targets)
void addCounters({WHEN}, String name, CounterType kind, int count)
void waitStackResolved(int turn, PhaseStep step)
void setChoice(TestPlayer player, String choice)
void setStrictChooseMode(boolean strict)
void setStopAt(int turn, PhaseStep step)
void execute()
void assertType(String name, CardType type, boolean has)
void assertSubtype(String name, SubType type)
void assertColor(Player player, String name, String colors, boolean has)
void assertPowerToughness(Player player, String name, int power, int toughness)
void assertAbility(Player player, String name, Ability ability, boolean has)
void assertAbilityCount(Player player, String name, Class<? extends Ability> kind, int count)
void assertPermanentCount(Player player, String name, int count)
Permanent getPermanent(String name, Player player)"""
ENUMS = {
    "mage.constants.Zone": "BATTLEFIELD HAND GRAVEYARD LIBRARY EXILED",
    "mage.constants.PhaseStep": "PRECOMBAT_MAIN BEGIN_COMBAT POSTCOMBAT_MAIN END_TURN",
    "mage.constants.CardType": " ".join(CARD_TYPES).upper(),
    "mage.constants.SuperType": " ".join(SUPERTYPES).upper(),
    "mage.constants.SubType": "PLAINS ISLAND SWAMP MOUNTAIN FOREST URZAS POWER_PLANT ADVISOR"
    " AETHERBORN BEAR EQUIPMENT FROG SAPROLING WRAITH",
    "mage.counters.CounterType": "P1P1 M1M1 FLYING FIRST_STRIKE",
}
TYPES = {
    "org.junit.Test": "@interface Test {}",
    "org.junit.Assert": "class Assert { public static void assertEquals(Object a, Object b) {} }",
    "mage.abilities.Ability": "interface Ability {}",
    "mage.game.Game": "interface Game {}",
    "mage.players.Player": "interface Player {}",
    "org.mage.test.player.TestPlayer": "class TestPlayer implements Player {}",
    "mage.game.permanent.Permanent": """interface Permanent {
        java.util.List<CardType> getCardType(Game game);
        java.util.List<SuperType> getSuperType(Game game);
        java.util.List<SubType> getSubtype(Game game);
    }""",
    "org.mage.test.serverside.base.CardTestPlayerBase": """class CardTestPlayerBase {
        protected TestPlayer playerA, playerB;
        protected Game currentGame;"""
    + "".join(f"public native {method};" for method in METHODS.split("\n"))
    + "}",
}


def write_stand_ins(folder):
    types = TYPES | {
        name: f"enum {name.split('.')[-1]} {{ {', '.join(words.split())} }}"
        for name, words in ENUMS.items()
    }
    imports = "".join(f"import {name};" for name in types)
    for keyword in (*SINGLETONS, *COUNTED):
        name = f"{keyword.title().replace(' ', '')}Ability"
        body = f"public static native {name} getInstance();" if keyword in SINGLETONS else ""
        types[f"mage.abilities.keyword.{name}"] = f"class {name} implements Ability {{ {body} }}"
    for name, source in types.items():
        path = folder / f"{name.replace('.', '/')}.java"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"package {name.rpartition('.')[0]}; {imports} public {source}")
