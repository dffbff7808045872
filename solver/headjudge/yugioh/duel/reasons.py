"""A player's words for what the encodings derive: why a play is illegal, or out of scope."""

from headjudge.yugioh.duel.atoms import OutOfScope, Verdict, Zone
from headjudge.yugioh.duel.stepper import State
from headjudge.yugioh.duel.table import Duel

PHASES = {
    "draw": "the Draw Phase",
    "standby": "the Standby Phase",
    "main1": "Main Phase 1",
    "battle_start": "the Start Step of the Battle Phase",
    "battle_step": "the Battle Step",
    "battle_end": "the End Step of the Battle Phase",
    "main2": "Main Phase 2",
    "end": "the End Phase",
    "damage_start": "the start of the Damage Step",
    "before_damage": "the Damage Step, before damage calculation",
    "damage_calc": "damage calculation",
    "after_damage": "the Damage Step, after damage calculation",
    "damage_end": "the end of the Damage Step",
}
ZONES = {
    "hand": "in the hand",
    "set": "face-down on the field",
    "face_up": "face-up on the field",
    "graveyard": "in the graveyard",
    "banished": "banished",
    "summoning": "being Summoned",
    "gone": "gone",
}
_NOT_OPEN = {
    "response": "the players may still respond to what just happened",
    "summon_negation": "the Summon may still be negated",
    "chain": "a chain is being built",
}

# {other} is the card, and {detail} the word or number, that the verdict carries.
_WHY = {
    "skips_mandatory": "{other} is a mandatory trigger, and must be activated first",
    "was_declined": "{card} was declined: a trigger joins the chain in its turn or not at all",
    "not_the_last_moment": '{card} missed the timing: it is an optional "when" trigger, '
    "and something else happened after what it answers",
    "other_has_priority": "priority is with {holder}, who must play or pass first",
    "nothing_to_activate": "{card} has no effect to activate",
    "not_in_its_zone": "{card} must be {needed} to use its effect, but is {zone}",
    "trap_not_set": "a Trap must be Set to be activated, and {card} is {zone}",
    "spell_out_of_reach": "a Spell must be Set or in the hand to be activated, "
    "and {card} is {zone}",
    "hand_on_their_turn": "{card} can be activated from the hand only on its player's own turn",
    "not_a_monster": "{card} is not a monster",
    "not_in_hand_or_set": "{card} must be in the hand or Set to be Summoned, but is {zone}",
    "not_in_hand": "{card} must be in the hand, but is {zone}",
    "not_in_attack_position": "{card} is not a face-up Attack Position monster",
    "activated_too_soon": "{card} was Set this turn: a Trap or Quick-Play Spell must wait a turn",
    "flipped_too_soon": "{card} was Set this turn, so it cannot be Flip Summoned yet",
    "never_chains": "{card} has Spell Speed 1, so it can only start a chain",
    "slower_than_last_link": "{card} is too slow: only Spell Speed 3 can be chained to {other}",
    "not_turn_player": "only the turn player may play {card} this way",
    "not_main_phase": "playing {card} this way needs a Main Phase, and this is {phase}",
    "window_not_open": "playing {card} this way needs an open game state, and {needed}",
    "when_not_met": "{card} answers only {when}, and that is not what there is to answer now",
    "summon_not_done": "the Summon has not succeeded yet: only a card that answers the attempt "
    "may start a chain, and {card} does not",
    "not_its_phase": "{card} cannot be activated in {phase}",
    "not_its_turn": "{card} can be activated only on {needed}",
    "not_battle_step": "an attack is declared in the Battle Step, and this is {phase}",
    "attack_under_way": "the attack of {other} is still under way",
    "not_for_damage_step": "{card} is not among the few effects allowed in {phase}",
    "forbidden_by": "{other} forbids activating {card}",
    "attacks_stopped": "an effect has stopped this player from declaring attacks this turn",
    "once_a_turn": "{card} is once a turn, and this player has already used a card of that name",
    "normal_summon_used": "this turn's one Normal Summon or Set has been used",
    "already_attacked": "{card} has already attacked this turn",
    "no_spell_trap_zone": "{card} needs a free Spell and Trap Zone before any cost is paid, "
    "and all {detail} are taken",
    "no_monster_zone": "{card} needs a free Monster Zone, and all 5 are taken",
    "cannot_pay_with": "{other} cannot pay for {card}",
    "too_few_paid": 'too few cards are in "pay": {card} needs {detail}',
    "too_many_paid": 'too many cards are in "pay": {card} takes {detail}',
    "too_little_life": "{card} costs {detail} life points, more than its player has",
    "paid_twice": "{other} cannot be paid twice",
    "not_a_legal_target": "{other} is not a legal target for {card}",
    "target_left_out": '{card} needs a "target"',
    "nothing_to_target": "{card} needs a target, and there is no legal one",
    "first_action_idle": '{card} cannot be activated while its "{detail}" could do nothing',
}
_DETAILS = ZONES | _NOT_OPEN | {"mine": "its player's turn", "theirs": "the other player's turn"}

_OUT_OF_SCOPE = {
    "replay": "the attack of {card} would be replayed, since the defender has gained or lost "
    "a monster; replays are out of scope",
    "too_few_zones": "{card} would bring more monsters than there are free zones, "
    "and a transcript cannot say which are chosen",
    "too_few_zones_to_return": "{card} and other monsters return to too few free zones, "
    "and a transcript cannot say which are chosen",
}


def why_illegal(
    verdict: Verdict, card: int | None, duel: Duel, state: State, ids: list[str]
) -> str:
    name_of: dict[int | str | None, str] = dict(enumerate(ids, 1))
    when = duel.pieces[card - 1].card.when if card and card <= len(duel.pieces) else {}
    return _WHY[verdict.why].format(
        card=name_of.get(card),
        other=name_of.get(verdict.detail),
        detail=verdict.detail,
        needed=_DETAILS.get(str(verdict.detail)),
        zone=card and ZONES[dict(state.atoms(Zone))[card]],
        holder=duel.players[state.value("priority") - 1],
        phase=PHASES[state.value("phase")],
        when=" or ".join(f'"{event}: {selector}"' for event, selector in when.items()),
    )


def why_out_of_scope(atom: OutOfScope, ids: list[str]) -> str:
    return _OUT_OF_SCOPE[atom.what].format(card=ids[atom.card - 1])
