"""Short ways to compile a phrase."""

from headjudge.magic.cards.card import PrintedCard, PrintedFace
from headjudge.magic.oracle import compile_card, compile_effect


def card(text, type_line="Creature — Ox", layout="normal", name="Test", **fields):
    printed = PrintedFace(name=name, type_line=type_line, oracle_text=text, **fields)
    return compile_card(PrintedCard(name=name, layout=layout, faces=(printed,)))


def face(text, type_line="Creature — Ox", **fields):
    return card(text, type_line, **fields).faces[0]


def ability(text):
    (only,) = face(text).abilities
    return only


def effect(text):
    (only,) = ability(text).effects
    return only


def option(text):
    (only,) = compile_effect(text).options
    assert only.unread is None
    return only


def changes(made):
    """Return each change of an effect in a few words, such as `add type Creature`."""
    return [
        " ".join(
            filter(
                None,
                (
                    c.op,
                    c.aspect,
                    *(c.values.items if c.values else ()),
                    c.ability and c.ability.keyword,
                ),
            )
        )
        for c in made.changes
    ]
