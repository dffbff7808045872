% The verdict on the play of the transcript: the first reason that fits, if any does.
%
% In:  the play, as in plays/priority.lp;  paid_twice(Card)
% Out: verdict(Reason, Why, Detail)

rank(trigger_order, 1).  rank(missed_timing, 2).  rank(no_priority, 3).   rank(wrong_zone, 4).
rank(set_this_turn, 5).  rank(spell_speed, 6).    rank(wrong_timing, 7).  rank(damage_step, 8).
rank(forbidden, 9).      rank(used_up, 10).       rank(no_room, 11).      rank(cost, 12).
rank(target, 13).        rank(nothing_to_do, 14).

candidate(Deed, Card) :- play(Deed, Card).
way(Deed, Card, given) :- play(Deed, Card).
pays(Deed, Card, given, Other) :- play(Deed, Card), pay(Other).

fault(trigger_order, Why, Detail) :- play(Deed, Card), out_of_order(Deed, Card, Why, Detail).
fault(Reason, Why, Detail) :- play(Deed, Card), barred(Deed, Card, Reason, Why, Detail).
fault(Reason, Why, Detail) :- flawed(_, _, given, Reason, Why, Detail).
fault(cost, paid_twice, Card) :- paid_twice(Card).

fault(target, not_a_legal_target, Target) :-
    target(Target), Target != none, not aim(_, _, given, Target).
fault(target, target_left_out, none) :-
    target(none), not aim(_, _, given, none), aim(_, _, given, _).
fault(target, nothing_to_target, none) :- target(none), not aim(_, _, given, _).
fault(nothing_to_do, first_action_idle, Verb) :-
    target(Target), useless(activate, Card, given, Target), action(Card, 1, do, Verb).

% A pass, or any other play without a card.
fault(trigger_order, skips_mandatory, Trigger) :- must_be_activated(Trigger, _), not play(_, _).
fault(no_priority, other_has_priority, none) :- pass(Player), not may_act(Player).

verdict(Reason, Why, Detail) :-
    fault(Reason, Why, Detail), rank(Reason, Rank),
    Rank <= Other : fault(OtherReason, _, _), rank(OtherReason, Other).
