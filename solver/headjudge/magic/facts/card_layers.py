"""The layers in which a card's abilities can make effects, as the encodings place them."""

from collections.abc import Iterator, Sequence

from headjudge.core.asp import Program, in_time
from headjudge.magic.cards.effects import Ability, Effect, Selector
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.wordings import Wordings


def layers_of(abilities: Sequence[Ability]) -> list[list[str]]:
    """Return, for each ability, the layers of every effect that it can make."""
    wordings = Wordings()
    numbers = [wordings.ability(ability, None) for ability in in_time(abilities)]
    facts: list[p.PrintedAbility | p.CanMake] = [p.PrintedAbility(number) for number in numbers]
    done: set[int] = set()
    while waiting := wordings.abilities.keys() - done:  # an effect may grant more abilities
        done |= waiting
        for number in sorted(waiting):
            effects = _effects_of(wordings.abilities[number])
            facts += [p.CanMake(number, wordings.effect(effect, None)) for effect in effects]
    needed = (p.Change, p.IsException, p.Defining)
    program = Program(
        ["magic/layers/layer_of.lp", "magic/reports/card_layers.lp"],
        [*facts, *(fact for fact in wordings.facts if isinstance(fact, needed))],
    )
    program.ground("base")
    layers: dict[int, list[str]] = {number: [] for number in numbers}
    for touch in program.only().atoms(p.Touches):
        layers[touch.ability].append(touch.layer)
    return [sorted(layers[number]) for number in numbers]


def _effects_of(ability: Ability) -> Iterator[Effect]:
    yield from ability.effects
    yield from (effect for option in ability.options for effect in option.effects)
    for copying in filter(
        None, (ability.enters_as_copy, ability.token_copy, *ability.token_copies)
    ):
        yield Effect(subject=Selector(op="self"), changes=(copying,))
