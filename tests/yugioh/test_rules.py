"""The duels of `rules/`. `reason` or `refused` says why the last play is illegal, or refused."""

from pathlib import Path

import pytest

from headjudge import yugioh
from headjudge.core.errors import Refusal
from headjudge.core.files import Document, read_yaml

FILES = sorted(Path(__file__).with_name("rules").glob("*.yaml"))
DUELS = {title: duel for path in FILES for title, duel in read_yaml(path).data.items()}


@pytest.mark.parametrize("title", DUELS)
def test_rule(title):
    duel = dict(DUELS[title])
    duel["state"] = {player: duel.pop(player, {}) for player in ("you", "opponent")}
    if words := duel.pop("refused", None):
        with pytest.raises(Refusal, match=words) as refusal:
            yugioh.solve(Document(duel))
        assert refusal.value.problems[0].file == f"plays[{len(duel['plays']) - 1}]"
        return
    reason = duel.pop("reason", None)
    illegal = reason and {"play": len(duel["plays"]), "reason": reason}
    duel["expect"] = {"illegal": illegal, **duel.get("expect", {})}
    assert yugioh.verify(Document(duel)).failures == []
