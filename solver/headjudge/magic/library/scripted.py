"""The scripts of the shipped cards. They are stored apart, since only plays need them.

| file               | a line holds                                                              |
|--------------------|---------------------------------------------------------------------------|
| `scripts.tsv`      | a card's key, and the clauses of each ability in it, inner ones first     |
| `rule_scripts.tsv` | a name such as `counter shield`, and the clauses that the rules give it    |
| `script_parts.tsv` | an ID and a part that they share (`packing.py`)                            |
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar, cast

from headjudge.core.model import Model
from headjudge.magic.cards import scripts
from headjudge.magic.cards.card import Card
from headjudge.magic.cards.effects import Ability
from headjudge.magic.cards.scripts import Clause, Script
from headjudge.magic.library import shipped_cards
from headjudge.magic.library.packing import Packer, Unpacker, classes_in

Value = TypeVar("Value")


def with_scripts(card: Value, card_key: str) -> Value:
    clauses = iter(_stored("scripts", card_key) or ())
    return cast(Value, _rescripted(card, lambda _: Script(tuple(next(clauses, ())))))


def without_scripts(card: Card) -> Card:
    return cast(Card, _rescripted(card, lambda _: None))


def rule_script(name: str) -> tuple[Clause, ...]:
    return tuple(_stored("rule_scripts", name) or ())


def tables(cards: Mapping[str, Card], rules: Mapping[str, tuple[Clause, ...]]) -> dict[str, Any]:
    """Return the rows of the three files."""
    of_cards = {key: _plain(tuple(_scripts_in(card))) for key, card in cards.items()}
    of_rules = {name: _plain(clauses) for name, clauses in rules.items()}
    groups = [*of_rules.values(), *(clauses for each in of_cards.values() for clauses in each)]
    packer = Packer(clause for clauses in groups for clause in clauses)
    return {
        "scripts": [(key, packer.pack(each)) for key, each in of_cards.items() if any(each)],
        "rule_scripts": [(name, packer.pack(clauses)) for name, clauses in of_rules.items()],
        "script_parts": list(packer.parts.items()),
    }


def _scripts_in(card: Card) -> list[Any]:
    found: list[Any] = []
    _rescripted(card, lambda ability: found.append(ability.script or Script(())))
    return found


def _rescripted(value: Any, script_for: Callable[[Ability], Any]) -> Any:
    """Give a new script to each ability in a value, inner ones first. No script is looked into."""
    if isinstance(value, tuple):
        return tuple(_rescripted(each, script_for) for each in value)
    if not isinstance(value, Model):
        return value
    inner = {
        k: _rescripted(v, script_for)
        for k, v in vars(value).items()
        if v and isinstance(v, tuple | Model)
    }
    if isinstance(value, Ability):
        inner["script"] = script_for(value)
    return value.model_copy(update=inner) if inner else value


def _plain(value: Any) -> Any:
    """Return a value with each script as the tuple of its clauses."""
    if isinstance(value, Script | tuple):
        return tuple(map(_plain, value.clauses if isinstance(value, Script) else value))
    if not isinstance(value, Model):
        return value
    inner = {
        k: _plain(v) for k, v in vars(value).items() if v and isinstance(v, tuple | Model | Script)
    }
    return value.model_copy(update=inner) if inner else value


def _revived(model: Model) -> Model:
    if isinstance(model, Ability) and isinstance(model.script, tuple):
        return model.model_copy(update={"script": Script(model.script)})
    return model


def _stored(table: str, name: str) -> Any:
    fields = shipped_cards.table(table).get(name)
    return fields and _unpacker().unpack(fields[1])


@cache
def _unpacker() -> Unpacker:
    return Unpacker(
        lambda part_id: shipped_cards.value("script_parts", part_id), classes_in(scripts), _revived
    )
