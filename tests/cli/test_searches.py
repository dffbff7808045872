"""`headjudge verify` and `headjudge outcomes`: statuses, reports and options."""

import json
from xml.etree import ElementTree

import pytest

HASTE = ["Dress Down", "Fervor", "Grizzly Bears"]
HOLDS = "board: [Blood Moon, Steam Vents]\nexpect: {objects: {Steam Vents: {mana: [R]}}}\n"
REFUTED = HOLDS.replace("[R]", "[U]")


def words(done):
    return " ".join(done.stdout.split())


def test_a_claim_holds_as_listed_and_fails_in_another_order(run):
    claim = ["--expect", "Grizzly Bears.keywords+=haste"]
    assert run("verify", *HASTE, *claim).exit_code == 0
    done = run("verify", *HASTE, *claim, "--any-order")
    assert done.exit_code == 1
    assert "Grizzly Bears.keywords: the ruling says has [haste], but the board gives []" in words(
        done
    )


def test_the_printed_counterexample_replays(run):
    done = run("verify", *HASTE, "--any-order", "--expect", "Grizzly Bears.keywords=haste")
    scenario = done.stdout.split("replays)\n")[1].split("\n\n")[0]
    result = json.loads(run("solve", "--json", "-", stdin=scenario).stdout)
    assert result["objects"]["Grizzly Bears"]["keywords"] == []


@pytest.mark.parametrize(
    ("claims", "told"),
    [
        ([], "there is no ruling"),
        ([], 'no file or folder "Forest"'),
        (["Forest"], "ID.FIELD=VALUE"),
        (["Forest.subtype=Swamp"], 'Did you mean "subtypes"?'),
        (["Forest.power+=1"], "has one value"),
        (["Forest.power=lots"], '--expect: "power" must be a whole number'),
        (["Forest.types=Land", "Forest.types=Creature"], "claimed twice"),
        (["Island.types=Land"], "--expect: "),
    ],
)
def test_a_bad_claim_is_refused(run, claims, told):
    done = run("verify", "Forest", *(f"--expect={claim}" for claim in claims))
    assert done.exit_code == 2
    assert told in done.stderr


def test_a_folder_gets_a_summary_a_report_and_the_gravest_status(run, write, tmp_path):
    write("cases/a.yaml", HOLDS)
    assert run("verify", tmp_path / "cases").exit_code == 0
    write("cases/b.yaml", REFUTED)
    assert run("verify", tmp_path / "cases").exit_code == 1
    write("cases/c.yaml", "board: [")
    done = run("verify", tmp_path / "cases", "--junit", tmp_path / "out" / "junit.xml")
    assert done.exit_code == 2
    assert done.stdout.endswith("3 rulings: 1 held, 1 refuted, 1 refused\n")
    rows = ElementTree.parse(tmp_path / "out" / "junit.xml").iter("testcase")
    assert [[child.tag for child in row] for row in rows] == [[], ["failure"], ["error"]]


def test_json_has_a_line_for_each_file(run, write):
    paths = [str(write("a.yaml", HOLDS)), str(write("b.yaml", REFUTED))]
    lines = map(json.loads, run("verify", "--json", *paths).stdout.splitlines())
    assert [(line["file"], line["verdict"]) for line in lines] == [
        (paths[0], "holds"),
        (paths[1], "refuted"),
    ]


def test_a_search_out_of_time_is_no_answer(run, write):
    path = write("a.yaml", HOLDS + "timestamps: any\n")
    done = run("verify", path, "--time-limit", "1e-9")
    assert (done.exit_code, done.stdout.split(":")[0]) == (3, "Unknown")
    done = run("outcomes", *HASTE, "--time-limit", "1e-9")
    assert (done.exit_code, done.stdout.split(":")[0]) == (3, "Incomplete")


def test_outcomes_are_a_table_of_what_differs(run):
    report = words(run("outcomes", *HASTE))
    assert report.startswith("Order matters: 2 outcomes")
    assert "Dress Down is older than Fervor" in report
    assert "Grizzly Bears keywords" in report
    assert "type line" not in report


def test_one_line_says_that_order_does_not_matter(run):
    (line,) = run("outcomes", "Blood Moon", "Urborg, Tomb of Yawgmoth").stdout.splitlines()
    assert line.startswith("Order does not matter")


def test_links_are_only_for_yugioh(run):
    done = run("outcomes", "Forest", "--links", "2")
    assert (done.exit_code, "only for Yu-Gi-Oh!" in done.stderr) == (2, True)
