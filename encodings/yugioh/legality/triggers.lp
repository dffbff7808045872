% Rules 8 and 9: which triggers wait, and in what order (SEGOC).
%
% Out: grouped(Effect)  group(Effect, Group)  must_be_activated(Card, Group)  holds_up_phase(Card)
%      in_range(Effect)   its card is where it works from

in_range(Effect) :- effect(Effect, Card, _), works_from(Effect, Zone), is(Card, Zone).
in_range(Effect) :-
    effect(Effect, Card, _), works_from(Effect, moved), zone(Card, (hand; graveyard; banished)),
    not mark(Card, face_down).
in_range(Effect) :-
    effect(Effect, Card, _), works_from(Effect, moved), zone(Card, extra), mark(Card, face_up).

played_as_fast(Effect) :-
    option(ocg_triggers), effect(Effect, Card, trigger), not how(Effect, mandatory),
    zone(Card, hand).
grouped(Effect) :- effect(Effect, _, trigger), not played_as_fast(Effect).

raised(Effect, Player) :- grouped(Effect), occasion(Effect, Card, _), controller(Card, Player).
group(Effect, 1) :- raised(Effect, Player), how(Effect, mandatory), turn_player(Player).
group(Effect, 2) :- raised(Effect, Player), how(Effect, mandatory), not turn_player(Player).
group(Effect, 3) :- raised(Effect, Player), not how(Effect, mandatory), turn_player(Player).
group(Effect, 4) :- raised(Effect, Player), not how(Effect, mandatory), not turn_player(Player).

must_be_activated(Card, Group) :-
    waits(Effect), group(Effect, Group), effect(Effect, Card, _), Group <= 2.
holds_up_phase(Card) :-
    waits(Effect), effect(Effect, Card, phase), how(Effect, mandatory), window(open).

goes_no_later(Try, Group) :-
    uses(Try, Effect), group(Effect, Own), must_be_activated(_, Group), Own <= Group.
fault(Try, trigger_order, skips_mandatory, Trigger) :-
    attempt(Try, _, _), must_be_activated(Trigger, Group), not goes_no_later(Try, Group).
fault(Try, trigger_order, was_declined, none) :- uses(Try, Effect), declined(Effect).
