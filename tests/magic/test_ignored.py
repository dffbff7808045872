"""Wording that is not followed is listed where it bears on the board, and nowhere else."""

import pytest

import headjudge
from headjudge.core.files import parse_yaml
from headjudge.magic.reports.result_report import render_result
from headjudge.magic.solving import ignored as module
from headjudge.magic.solving.solve import solve

BEARS, THEIRS = "Grizzly Bears", "{card: Grizzly Bears, controller: opponent}"
NISSA = '{resolve: "Nissa, Who Shakes the World", option: "+1", targets: [Forest]}'
THALIA, GRAVE = '"Thalia, Heretic Cathar"', "{card: Forest, zone: graveyard}"
GROW, DIES = '{put_counters: {"+1/+1": 1}, targets: [Grizzly Bears]}', "{leaves: Grizzly Bears}"
TOKEN = "{card: Grizzly Bears, token: true}"
MIMIC = "{card: Metallic Mimic, choices: {creature_type: %s}}"
SILENCED = '{effect: "Target creature loses all abilities.", id: silence, targets: [%s]}'


def cast(card, *targets, more=""):
    return f'{{resolve: "{card}", targets: [{", ".join(targets)}]{more}}}'


def solved(board, **options):
    return solve(parse_yaml(f"board: [{board}]"), **options)


# Each row is a board, and the cards whose wording bears on it.
INSTRUCTIONS = [
    (f"Forest, {NISSA}", ["Nissa, Who Shakes the World"]),
    (f'Forest, {NISSA}, {{put_counters: {{"+1/+1": 3}}, targets: [Forest]}}', []),
    (f'{{card: Forest, counters: {{"+1/+1": 3}}}}, {NISSA}', []),
    (f"{{card: Forest, counters: {{charge: 3}}}}, {NISSA}", ["Nissa, Who Shakes the World"]),
    (f"{BEARS}, {cast('Giant Growth', BEARS)}", []),
    (f"{THEIRS}, {cast('Act of Treason', BEARS)}", []),
    (f"{{card: {BEARS}, tapped: true}}, {cast('Act of Treason', BEARS)}", ["Act of Treason"]),
    (f"{BEARS}, {cast('Smite the Deathless', BEARS)}", ["Smite the Deathless"]),
    (f"{{card: Craw Wurm, damage: 3}}, {cast('Smite the Deathless', 'Craw Wurm')}", []),
    (f"{BEARS}, {cast('Savage Punch', BEARS)}", []),
    (f"{BEARS}, {{card: Hill Giant, controller: opponent}}, {cast('Epic Confrontation', BEARS)}",
     ["Epic Confrontation"]),
    (f"{BEARS}, {cast('Slave of Bolas', BEARS)}", []),
    (f"{BEARS}, {cast('Slave of Bolas', BEARS)}, {{end_turn: true}}", ["Slave of Bolas"]),
    (f"{BEARS}, {cast('Slave of Bolas', BEARS)}, {DIES}, {{end_turn: true}}", []),
    (f"{BEARS}, {cast('Rise from the Grave', BEARS)}", []),
    (f"{{card: {BEARS}, zone: graveyard}}, {cast('Rise from the Grave', BEARS)}",
     ["Rise from the Grave"]),
    (f"{BEARS}, {cast('Heroic Reinforcements')}", ["Heroic Reinforcements"]),
    (f"{{card: Soldier 1/1 token, count: 2}}, {cast('Heroic Reinforcements')}", []),
    (f"{BEARS}, {cast('Defiant Strike', BEARS)}", []),
    (f"Maro, {cast('Defiant Strike', 'Maro')}", ["Defiant Strike"]),
    (f"Maro, {cast('Defiant Strike', 'Maro')}, {{card: Forest, zone: hand}}", []),
    (f"Serra Avatar, {cast('Moment of Craving', 'Serra Avatar')}", ["Moment of Craving"]),
    (f"{BEARS}, {cast('Moment of Craving', BEARS)}", []),
    (f"Forest, {cast('Earthbending Lesson', 'Forest')}", ["Earthbending Lesson"]),
    (f"Forest, {cast('Clutch of Currents', 'Forest')}", ["Clutch of Currents"]),
    (f"{{card: Forest, counters: {{P1P1: 4}}}}, {cast('Planar Outburst', 'Forest')}", []),
    (f"{BEARS}, {{card: Forest, counters: {{P1P1: 4}}}}, {cast('Planar Outburst', 'Forest')}",
     ["Planar Outburst"]),
    (f"{BEARS}, {{effect: Put a -1/-1 counter on each creature. Creatures gain flying., id: e}}",
     ["e"]),
    (f'{BEARS}, {{effect: "Destroy all artifacts. Creatures gain flying.", id: e}}', []),
    ('Sol Ring, {effect: "Destroy all artifacts. Creatures gain flying.", id: e}', ["e"]),
    (f'{BEARS}, {{effect: "Remove all counters from target creature. It gains flying.", id: e,'
     f" targets: [{BEARS}]}}", []),
    (f'{BEARS}, {GROW}, {{effect: "Remove all counters from target creature. It gains flying.",'
     f" id: e, targets: [{BEARS}]}}", ["e"]),
]  # fmt: skip
MODES = (
    '{effect: "Choose one —\\n• Target creature gains flying. Put a +1/+1 counter on it.\\n'
    '• Target creature gains reach.", id: e, targets: [Grizzly Bears], option: %d}'
)
INSTRUCTIONS += [(f"{BEARS}, {MODES % 1}", ["e"]), (f"{BEARS}, {MODES % 2}", [])]

MADE = f"{BEARS}, {{card: {BEARS}, id: T, token: true, copy_of: {BEARS}, created_by: %s}}"
INSTRUCTIONS += [
    (MADE % "Mimic Vat", []),
    (MADE % "Mimic Vat" + ", {end_turn: true}", ["Mimic Vat"]),
    (MADE % "Twinflame" + ", {end_turn: true}", ["Twinflame"]),
    (MADE % "'Kiki-Jiki, Mirror Breaker'" + ", {end_turn: true}", ["Kiki-Jiki, Mirror Breaker"]),
    (MADE % "Molten Duplication" + ", {end_turn: true}", ["Molten Duplication"]),
    (MADE % "Mimic Vat" + ", {leaves: T, to: exile}, {end_turn: true}", []),
    ("{end_turn: true}, " + MADE % "Mimic Vat", []),
    (MADE % "Cackling Counterpart" + ", {end_turn: true}", []),
]

DISFIGURE = cast("Disfigure", "Tarmogoyf")
OWN_CARD = [
    (f"Tarmogoyf, {GRAVE}, {DISFIGURE}", ["Disfigure"]),
    (f"Tarmogoyf, {GRAVE}, {DISFIGURE}, {{card: Disfigure, zone: graveyard, id: card}}", []),
    (f"Tarmogoyf, {{card: Disfigure, zone: stack}}, {DISFIGURE}", ["Disfigure"]),
    (f"Tarmogoyf, {{card: Disfigure, zone: stack}}, {DISFIGURE}, {{leaves: Disfigure}}", []),
    (f"Tarmogoyf, {{card: Shock, zone: graveyard}}, {DISFIGURE}", []),
    (f"Rest in Peace, Tarmogoyf, {cast('Jump', 'Tarmogoyf')}", []),
    (f"Humility, Tarmogoyf, {DISFIGURE}", []),
    (f"Lhurgoyf, {cast('Disfigure', 'Lhurgoyf')}", []),
    (f"Enigma Drake, {cast('Jump', 'Enigma Drake')}", ["Jump"]),
    (f"Enigma Drake, {cast('Jump', 'Enigma Drake', more=', controller: opponent')}", []),
]
IMPENDING = "{card: Overlord of the Mistmoors, id: O, facts: {impending_cost_paid: true}%s}"
ENTERS_WITH_COUNTERS = [
    *((card, [card]) for card in ("Arcbound Worker", "Blastoderm", "Walking Ballista")),
    *((card, [card]) for card in ("Cytoplast Root-Kin", "Calciderm", "Etched Oracle")),
    ('{card: Arcbound Worker, counters: {"+1/+1": 1}}', []),
    ('{card: Arcbound Worker, counters: {"+1/+1": 0}}', []),
    ("{card: Arcbound Worker, counters: {flying: 1}}", ["Arcbound Worker"]),
    ("{card: Arcbound Worker, zone: graveyard}", []),
    ("{card: Arcbound Worker, face_down: true}", []),
    ("{card: Walking Ballista, choices: {x: 0}}", []),
    ("Humility, Arcbound Worker", []),
    ("Arcbound Worker, Humility", ["Arcbound Worker"]),
    ("Arcbound Worker, {leaves: Arcbound Worker}", []),
    ('{card: Arcbound Worker, counters: {"+1/+1": 1}}, {card: Clone, copy_of: Arcbound Worker}',
     ["Arcbound Worker"]),
    (f"{BEARS}, {{card: Spark Double, copy_of: {BEARS}}}", ["Spark Double"]),
    ("Kavu Titan", []),
    ("{card: Kavu Titan, facts: {kicked: true}}", ["Kavu Titan"]),
    ("Rakdos Cackler", []),
    ("Overlord of the Mistmoors", []),
    (IMPENDING % "", ["Overlord of the Mistmoors"]),
    (IMPENDING % ", counters: {time: 4}" + ", {leaves: O, to: exile}, {leaves: O, to: battlefield}",
     []),
    ("History of Benalia", []),
    ("Doubling Season, History of Benalia", ["Doubling Season"]),
    ("Golgari Grave-Troll", []),
    (f"{{card: {BEARS}, zone: graveyard}}, Golgari Grave-Troll", ["Golgari Grave-Troll"]),
    (f'"Grumgully, the Generous", {BEARS}', ["Grumgully, the Generous"]),
    (f'{BEARS}, "Grumgully, the Generous"', []),
]  # fmt: skip
COUNTERS_AND_TOKENS = [
    (f"Doubling Season, {BEARS}, {GROW}", ["Doubling Season"]),
    (f"Doubling Season, {BEARS}", []),
    (f"{BEARS}, {GROW}, Doubling Season", []),
    (f"Doubling Season, {THEIRS}, {GROW}", []),
    (f"Doubling Season, {BEARS}, {{leaves: Doubling Season}}, {GROW}", []),
    (f"Doubling Season, {BEARS}, {GROW}, {{leaves: Doubling Season}}", ["Doubling Season"]),
    (f'Doubling Season, {{card: {BEARS}, counters: {{"+1/+1": 1}}}}', ["Doubling Season"]),
    (f'Doubling Season, {{card: {BEARS}, counters: {{"+1/+1": 2}}}}', []),
    ("Doubling Season, Jace Beleren", ["Doubling Season"]),
    (f"Hardened Scales, {BEARS}, {{put_counters: {{flying: 1}}, targets: [{BEARS}]}}", []),
    (f"Hardened Scales, {THEIRS}, {{card: Control Magic, attached_to: {BEARS}}}, {GROW}",
     ["Hardened Scales"]),
    (f"Humility, Corpsejack Menace, {BEARS}, {GROW}", []),
    (f"Solemnity, {BEARS}, {GROW}", ["Solemnity"]),
    ("Winding Constrictor, {put_counters: {poison: 1}, targets: [you]}", ["Winding Constrictor"]),
    (f"Parallel Lives, {TOKEN}", ["Parallel Lives"]),
    (f"{TOKEN}, Parallel Lives", []),
    (f"{{card: Parallel Lives, controller: opponent}}, {TOKEN}", []),
    (f"Xorn, {TOKEN}", []),
    ("Xorn, Treasure", ["Xorn"]),
]  # fmt: skip
ZONE_CHANGES = [
    (f"Rest in Peace, {BEARS}, {DIES}", ["Rest in Peace"]),
    (f"Rest in Peace, {BEARS}", []),
    (f"Rest in Peace, {BEARS}, {{leaves: {BEARS}, to: exile}}", []),
    (f"Rest in Peace, {BEARS}, {{leaves: {BEARS}, to: hand}}", []),
    (f"{BEARS}, {DIES}, Rest in Peace", []),
    (f"{{card: Rest in Peace, zone: hand}}, {BEARS}, {DIES}", []),
    ("Rest in Peace, {leaves: Rest in Peace}", ["Rest in Peace"]),
    (f"Rest in Peace, {{card: {BEARS}, damage: 2}}", ["Rest in Peace"]),
    (f"Leyline of the Void, {BEARS}, {DIES}", []),
    (f"Leyline of the Void, {THEIRS}, {DIES}", ["Leyline of the Void"]),
    (f'"Kalitas, Traitor of Ghet", {THEIRS}, {DIES}', ["Kalitas, Traitor of Ghet"]),
    (f'"Kalitas, Traitor of Ghet", {THEIRS}, Humility, {DIES}', []),
    ("Darksteel Colossus, {leaves: Darksteel Colossus}", ["Darksteel Colossus"]),
    (f"Darksteel Colossus, {SILENCED % 'Darksteel Colossus'}, {{leaves: Darksteel Colossus}}", []),
    (f"Darksteel Colossus, {BEARS}, {DIES}", []),
    (f"{BEARS}, {cast('Flaying Tendrils')}",
     ["Flaying Tendrils"]),
    (f"Craw Wurm, {cast('Flaying Tendrils')}, {{end_turn: true}}, {{leaves: Craw Wurm}}", []),
    (f"{{card: {BEARS}, counters: {{finality: 1}}}}, {DIES}", [BEARS]),
    (f"Grafdigger's Cage, {{card: {BEARS}, zone: graveyard}}, {{leaves: {BEARS}, to: battlefield}}",
     ["Grafdigger's Cage"]),
]  # fmt: skip
ENTERING = [
    (f"{THALIA}, {{card: Steam Vents, controller: opponent, entering: true}}", [THALIA[1:-1]]),
    (f"{THALIA}, {{card: Steam Vents, entering: true}}", []),
    (f"{THALIA}, {{card: Forest, controller: opponent, entering: true}}", []),
    (f"{THALIA}, {{card: Steam Vents, controller: opponent}}", []),
    (f"{THALIA}, {{card: Tundra, controller: opponent, entering: true, tapped: true}}", []),
    (f"{THALIA}, Humility, {{card: Tundra, controller: opponent, entering: true}}", []),
    ("{card: Orb of Dreams, entering: true}", []),
    ("{card: Forest, entering: true}, Orb of Dreams", ["Orb of Dreams"]),
    ("Spelunking, {card: Forest, entering: true}", []),
    ("Spelunking, {card: Coastal Tower, entering: true}", ["Spelunking"]),
    (f"Containment Priest, {{card: {BEARS}, entering: true}}", ["Containment Priest"]),
    (f"{MIMIC % 'Bear'}, {{card: {BEARS}, entering: true}}",
     ["Metallic Mimic"]),
    (f"{MIMIC % 'Elf'}, {{card: {BEARS}, entering: true}}",
     []),
    ("Hardened Scales, {card: Arcbound Worker, entering: true}", ["Hardened Scales"]),
]  # fmt: skip
COPIES = [
    (f"{BEARS}, Clone", ["Clone"]),
    (f"Clone, {BEARS}", ["Clone"]),
    ("Forest, Clone", []),
    (f"{BEARS}, {{card: Clone, copy_of: {BEARS}}}", []),
    (f"{BEARS}, {{card: Clone, zone: hand}}", []),
    (f"Humility, {BEARS}, Clone", []),
    (f"{BEARS}, Sculpting Steel", []),
    (f"{THEIRS}, Mirror Image", []),
    (f"{{card: {BEARS}, zone: graveyard}}, Body Double", ["Body Double"]),
    (f"{BEARS}, Cursed Mirror", ["Cursed Mirror"]),
    ("Forest, Cursed Mirror", []),
    (f"{BEARS}, {{card: Cursed Mirror, copy_of: {BEARS}}}", []),
    (f"{BEARS}, Vesuvan Shapeshifter", ["Vesuvan Shapeshifter"]),
    ("Llanowar Elves, Mockingbird", ["Mockingbird"]),
    ("Forest, Mockingbird", []),
    ("Craw Wurm, {card: Mockingbird, choices: {x: 1}}", []),
    ("Craw Wurm, {card: Mockingbird, choices: {x: 6}}", ["Mockingbird"]),
    (f"{BEARS}, Protean Raider", ["Protean Raider"]),
    ("Forest, Protean Raider", []),
    (f"{BEARS}, Vizier of Many Faces", ["Vizier of Many Faces"]),
]
BOARDS = [
    *INSTRUCTIONS,
    *OWN_CARD,
    *ENTERS_WITH_COUNTERS,
    *COUNTERS_AND_TOKENS,
    *ZONE_CHANGES,
    *ENTERING,
    *COPIES,
]


@pytest.mark.parametrize(("board", "cards"), BOARDS)
def test_only_what_bears_is_listed(board, cards):
    assert list(dict.fromkeys(each.card for each in solved(board).ignored)) == cards


def test_the_values_stay_and_the_text_says_what_to_write():
    result = solved(f"Forest, {NISSA}")
    assert result.objects["Forest"].toughness == 0
    assert [each.text for each in result.ignored] == [
        'It also puts +1/+1 counters on Forest. Add {put_counters: {"+1/+1": N}, targets: [ID]}.'
    ]


def test_objects_that_one_wording_bears_on_share_an_item():
    (only,) = solved("{card: Arcbound Worker, count: 6}").ignored
    assert "Arcbound Worker#4 and 2 more" in only.text


def test_a_plain_board_asks_nothing(monkeypatch):
    monkeypatch.setattr(module, "Program", None)
    assert headjudge.solve(["Humility", "Opalescence", "Serra Angel", "Steam Vents"]).ignored == []


@pytest.mark.parametrize(
    ("board", "card"),
    [
        (f"Rest in Peace, {BEARS}, {DIES}", "Rest in Peace"),
        (f"Doubling Season, {BEARS}, {GROW}", "Doubling Season"),
        ("Arcbound Worker", "Arcbound Worker"),
        (f"{BEARS}, Clone", "Clone"),
    ],
)
def test_past_the_limit_of_earlier_boards_wording_is_taken_to_bear(monkeypatch, board, card):
    monkeypatch.setattr(module, "_MOST_ENTRIES", 0)
    assert [each.card for each in solved(board).ignored] == [card]


def test_the_report_puts_it_next_to_the_answer():
    lines = render_result(solved(f"Rest in Peace, {BEARS}, {DIES}")).split("\n\n")
    assert "Some wording was not followed" in lines.pop(0)
    assert 'replacement effects, costs and "can\'t" were not asked' in lines[0]
    assert lines[1].startswith("Not followed") and "Rest in Peace: It replaces the move" in lines[1]
    assert "not asked" not in render_result(solved(f"{BEARS}, Humility"))
