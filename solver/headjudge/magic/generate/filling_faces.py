"""The faces that a batch's fillings have in a program, each cut down to what can matter there."""

from headjudge.magic.cards.card import Face
from headjudge.magic.cards.effects import Ability, Effect
from headjudge.magic.cards.vocabulary import subtype_aspect
from headjudge.magic.facts.card_layers import layers_of
from headjudge.magic.generate.batches import Batch
from headjudge.magic.generate.footprints import ANY, ability_trait
from headjudge.magic.generate.roles import Role

_SOME_ABILITY = Ability(kind="static")
_SOME_ACTIVATED = Ability(kind="activated")
_SOME_CREATURE_TYPE = "Human"


def filling_faces(batch: Batch) -> dict[Role, Face]:
    needed = _needed_effects(batch)
    faces = {role: _with_only(role.face, needed) for role in batch.roles if role.is_object}
    if batch.whole:  # a proof must rest on the cards as they are
        return faces
    named = {trait for role in batch.roles for trait in role.minds | role.writes}
    named |= {(kind, word) for kind, words in batch.words.items() for word in words}
    borrowing = any(("ability", ANY) in role.reads for role in batch.roles)
    return {role: _blurred(face, named, borrowing) for role, face in faces.items()}


def _needed_effects(batch: Batch) -> set[Effect]:
    """Return the effects that begin by the batch's layer, and may find an object to apply to."""
    zones = {role.zone for role in batch.roles}
    effects = list(dict.fromkeys(effect for role in batch.roles for effect in role.effects))
    layers = layers_of([Ability(kind="static", effects=(effect,)) for effect in effects])
    return {
        effect
        for effect, its_layers in zip(effects, layers, strict=True)
        if min(its_layers, default="8") <= batch.layer and _may_reach(effect, zones)
    }


def _may_reach(effect: Effect, zones: set[str]) -> bool:
    tests = effect.subject.of if effect.subject.op == "all" else (effect.subject,)
    return all(zones & set(t.values.items) for t in tests if t.aspect == "zone" and t.values)


def _with_only(face: Face, needed: set[Effect]) -> Face:
    abilities = (
        ability.model_copy(update={"effects": tuple(e for e in ability.effects if e in needed)})
        for ability in face.abilities
    )
    return face.model_copy(update={"abilities": tuple(abilities)})


def _blurred(face: Face, named: set[tuple[str, str]], borrowing: bool) -> Face:
    """Let one creature type and one ability stand for all those that no effect names."""

    def blur_type(word: str) -> str:
        aspect = subtype_aspect(word, face.types)
        return word if aspect != "creature_type" or (aspect, word) in named else _SOME_CREATURE_TYPE

    def blur_ability(ability: Ability) -> Ability:
        told = (
            ability.effects
            or ability.keyword == "enchant"
            or ability.loyalty
            or ability_trait(ability) in named
        )
        if told:
            return ability
        return _SOME_ACTIVATED if borrowing and ability.kind == "activated" else _SOME_ABILITY

    return face.model_copy(
        update={
            "name": None,
            "subtypes": tuple(dict.fromkeys(map(blur_type, face.subtypes))),
            "abilities": tuple(dict.fromkeys(map(blur_ability, face.abilities))),
        }
    )
