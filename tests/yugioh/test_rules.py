from pathlib import Path

import pytest

from headjudge import yugioh
from headjudge.core.files import Document, read_yaml

DUELS = read_yaml(Path(__file__).with_name("rules.yaml")).data


@pytest.mark.parametrize("title", DUELS)
def test_rule(title):
    duel = dict(DUELS[title])
    duel["state"] = {player: duel.pop(player, {}) for player in ("you", "opponent")}
    reason = duel.pop("reason", None)
    illegal = reason and {"play": len(duel["plays"]), "reason": reason}
    duel["expect"] = {"illegal": illegal, **duel.get("expect", {})}
    assert yugioh.verify(Document(duel)).failures == []
