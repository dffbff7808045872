% The verdict on an illegal play: the first reason that fits.
%
% Out: verdict(Reason, Why, Detail)

rank(trigger_order, 1).  rank(missed_timing, 2).  rank(no_priority, 3).   rank(wrong_zone, 4).
rank(set_this_turn, 5).  rank(spell_speed, 6).    rank(wrong_timing, 7).  rank(damage_step, 8).
rank(forbidden, 9).      rank(used_up, 10).       rank(no_room, 11).      rank(cost, 12).
rank(target, 13).        rank(nothing_to_do, 14).

% If none is legal, the play means the attempt that gets furthest.
first_fault(Try, Rank) :-
    fault(Try, _, _, _), not legal(_),
    Rank = #min { Each : fault(Try, Reason, _, _), rank(Reason, Each) }.
promise(Try, (0, Rank)) :- first_fault(Try, Rank), fault(Try, wrong_zone, _, _).
promise(Try, (1, Rank)) :-
    first_fault(Try, Rank), not fault(Try, wrong_zone, _, _), fault(Try, _, when_not_met, _),
    Rank > 2.
promise(Try, (2, Rank)) :-
    first_fault(Try, Rank), not fault(Try, wrong_zone, _, _),
    not fault(Try, _, when_not_met, _) : Rank > 2.
verdict(Reason, Why, Detail) :-
    promise(Try, Best), (Best, Try) >= (Other, Rival) : promise(Rival, Other);
    first_fault(Try, Rank), rank(Reason, Rank), fault(Try, Reason, Why, Detail).
