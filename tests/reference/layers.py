"""Rule 613: every layer in turn, one effect at a time, trying each against each for dependency."""

from dataclasses import dataclass, field, replace

from headjudge.magic.cards.effects import Ability, Values
from headjudge.magic.cards.vocabulary import BASIC_LAND_TYPES, COLORS
from headjudge.magic.layers.result import Dependency, NeverApplied, Step
from tests.reference import printed, sources
from tests.reference.changes import carry_out
from tests.reference.expressions import holds, objects
from tests.reference.instructions import instruct, layer_of
from tests.reference.readings import Chooser, loop_of
from tests.reference.state import LAYERS, Held, World

RULE_OF_LOSS = {"1a": "707.2", "1b": "708.2", "3": "612.1", "4": "305.7", "6": "613.1f"}


@dataclass
class Run:
    """The world that the layers leave, and how it came about."""

    world: World
    steps: list = field(default_factory=list)
    never_applied: list = field(default_factory=list)


def run_layers(table):
    run = Run(World(table, {ref: printed.of_thing(thing) for ref, thing in table.things.items()}))
    lasting = sources.of_table(table)
    for layer in LAYERS:
        _run_layer(run, lasting, layer)
        if layer == "1b":
            run.world = replace(run.world, copiable=run.world.traits)  # 613.2c
        elif layer == "3":
            run.world = replace(run.world, texts=run.world.traits)
        elif layer == "4":
            traits = {ref: _with_land_mana(traits) for ref, traits in run.world.traits.items()}
            run.world = replace(run.world, traits=traits)
    return run


def _with_land_mana(traits):
    """305.6."""
    intrinsic = tuple(
        Held(
            Ability(kind="activated", cost="{T}", mana=(Values(op="literal", items=(color,)),)),
            ("land type", land_type),
            in_text=False,
        )
        for land_type, color in zip(BASIC_LAND_TYPES, COLORS, strict=True)
        if "Land" in traits.types and traits.is_a(land_type)
    )
    return replace(traits, abilities=traits.abilities + intrinsic)


def _run_layer(run, lasting, layer):
    chooser, applied = Chooser(run.world.table.reading), set()
    while True:
        world = run.world
        effects = sources.existing(world, lasting)
        waiting = [e for e in effects.values() if layer in e.layers and e.key not in applied]
        if not waiting:
            return
        waiting.sort(key=lambda effect: effect.stamp)
        plans = {effect.key: _plan(world, effect, layer) for effect in waiting}
        edges = _dependencies(world, lasting, waiting, plans, layer)
        first = [effect for effect in waiting if effect.defining] or waiting  # 613.3
        chosen = effects[chooser.choose([effect.key for effect in first], edges)]
        applied.add(chosen.key)
        run.world = _apply(world, chosen, plans[chosen.key])
        run.steps.append(_step(layer, chosen, plans, edges, effects))
        run.never_applied += _lost(effects, sources.existing(run.world, lasting), chosen, layer)


def _plan(world, effect, layer):
    """Return what the effect would tell each object in this layer; `None` if it is switched off."""
    if effect.fixed is not None:
        return {
            ref: tuple(told for told in instructions if told.layer == layer)
            for ref, instructions in effect.fixed.items()
            if ref in world.traits
        }
    if effect.key in world.begun:  # 613.6
        _, affected = world.begun[effect.key]
    elif holds(world, effect.reader, effect.text.condition):
        affected = objects(world, effect.reader, effect.text.subject)
    else:
        affected = None
    if affected is None:
        return None
    return {
        ref: tuple(
            instruct(
                world,
                effect.reader.about(ref),
                change,
                (effect.key, place),
                effect.stamp,
                effect.defining,
            )
            for place, change in enumerate(effect.text.changes)
            if layer_of(change, effect.defining) == layer
        )
        for ref in affected
    }


def _apply(world, effect, plan):
    changed = {
        ref: carry_out(world, ref, world.traits[ref], instructions)
        for ref, instructions in (plan or {}).items()
    }
    begun = {effect.key: (effect, None if plan is None else list(plan))}
    return replace(world, traits=world.traits | changed, begun=world.begun | begun)


def _dependencies(world, lasting, waiting, plans, layer):
    """613.8a: for each pair of keys (effect, other), the clauses by which it depends."""
    edges = {}
    for other in waiting:
        after = _apply(world, other, plans[other.key])
        effects_after = sources.existing(after, lasting)
        for effect in waiting:
            if effect is other or effect.defining != other.defining:  # 613.8a(c)
                continue
            then = effects_after.get(effect.key)
            if then is None:
                clauses = ["existence"]
            else:
                clauses = ["text"] if then.text != effect.text else []
                clauses += _differences(plans[effect.key], _plan(after, then, layer))
            if clauses:
                edges[effect.key, other.key] = clauses
    return edges


def _differences(now, then):
    if now is None or then is None:
        return [] if now is then else ["existence"]
    clauses = ["applies_to"] if now.keys() != then.keys() else []
    if any(now[ref] != then[ref] for ref in now.keys() & then.keys()):
        clauses.append("what_it_does")
    return clauses


def _step(layer, chosen, plans, edges, effects):
    loops = {loop_of(edges, key) for key in plans} - {frozenset()}
    return Step(
        layer=layer,
        effect=chosen.name,
        applied_to=[ref.id for ref in plans[chosen.key] or ()],
        switched_off=plans[chosen.key] is None,
        dependencies=[
            Dependency(
                effect=effects[one].name,
                depends_on=effects[other].name,
                because=clauses,
                witness=[],
            )
            for (one, other), clauses in edges.items()
        ],
        loops=sorted(sorted(effects[key].name for key in loop) for loop in loops),
        rules=[],
    )


def _lost(before, after, remover, layer):
    """Return the effects whose ability went in this step, with some part still to apply."""
    to_come = LAYERS[LAYERS.index(layer) :]
    return [
        NeverApplied(
            effect=effect.name,
            layer=min(effect.layers.intersection(to_come)),
            removed_by=remover.name,
            removed_in=layer,
            rule=RULE_OF_LOSS[layer],
        )
        for key, effect in before.items()
        if key not in after and effect.layers.intersection(to_come)
    ]
