% What Python needs to list the plays that could come next. It first gives each play without its
% cost and targets, to learn the choices, then with every way to pay, and then with every way to
% aim.
%
% Out: judged(Play, Way, legal|viable|unsure)
%      to_choose(Play, Way, Role, Slot, Least, Most)  may_choose(Play, Way, Slot, Card)
%      needs_a_pass(Play, Way)  offer_pass(Player)

judged(Play, Way, legal) :- legal(try(Play, Way)).
judged(Play, Way, viable) :- viable(try(Play, Way)).
judged(Play, Way, unsure) :- doubtful(try(Play, Way), _).

choices_may_mend(cost; target; nothing_to_do; trigger_order).
hopeless(Try) :-
    fault(Try, Reason, Why, _), not choices_may_mend(Reason),
    Why != no_monster_zone, Why != already_attacked, Why != attack_forbidden.
hopeless(Try) :- fault(Try, _, cannot_be_paid, _).
is_open(Try) :- choice(Try, _, _, _, _), not hopeless(Try), not doubtful(Try, _).
to_choose(Play, Way, Role, Slot, Least, Most) :-
    is_open(try(Play, Way)), choice(try(Play, Way), Role, Slot, Least, Most),
    not may_give_fewer(try(Play, Way), Slot).
to_choose(Play, Way, Role, Slot, 0, Most) :-
    is_open(try(Play, Way)), choice(try(Play, Way), Role, Slot, _, Most),
    may_give_fewer(try(Play, Way), Slot).
may_choose(Play, Way, Slot, Card) :- is_open(try(Play, Way)), choice_of(try(Play, Way), Slot, Card).

needs_a_pass(Play, Way) :- needs_priority(try(Play, Way), Player), not priority(Player).
last_pass_is_barred :- holds_up_phase(_), passed(_).
offer_pass(Player) :- priority(Player), not must_be_activated(_, _), not last_pass_is_barred.
