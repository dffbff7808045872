% Whether a ruling fails in a run. A search for a counterexample demands that it does.
%
% In:  shown_as(Aspect, Value, Field, Word)   how a final value appears in a result
%      creature_type_shown_as(Type, Word)      and each type that `others` may stand for
%      claimed_object(Object)
%      must_show(Object, Field, Word)  must_lack(Object, Field, Word)  exactly(Object, Field)
%      must_count(Object, Keyword, Instances)
%      dependency_claim(Claim, yes | no, Entry, Other)
%      claimed(Claim, layer | clause | part | other_part, Value)
%      order_claim(Layer, Place, Entry)  loop_claim(Loop, Entry)  claims_loops  never_claim(Entry)
%      claims_actions(Action)  action_claim(Action, Object)  part_rank(Effect, Rank)
% Out: broken(Run)  refused

#program claims.

asked_of(Object, Field) :- must_show(Object, Field, _Word).
asked_of(Object, Field) :- must_lack(Object, Field, _Word).
asked_of(Object, Field) :- exactly(Object, Field).
seen(Run, Object, Field, Word) :-
    asked_of(Object, Field), shown_as(Aspect, Value, Field, Word),
    final(Run, Object, Aspect, Value).
seen(Run, Object, "subtypes", Word) :-
    asked_of(Object, "subtypes"), final(Run, Object, creature_type, others),
    creature_type_shown_as(Type, Word), not telling_type(Type).

broken(Run) :- run(Run), claimed_object(Object), 0 = { final(Run, Object, zone, _Zone) }.
broken(Run) :- run(Run), must_show(Object, Field, Word), not seen(Run, Object, Field, Word).
broken(Run) :- must_lack(Object, Field, Word), seen(Run, Object, Field, Word).
broken(Run) :-
    exactly(Object, Field), seen(Run, Object, Field, Word), not must_show(Object, Field, Word).
broken(Run) :-
    run(Run), must_count(Object, Keyword, Instances), Instances != #count {
        Value : final(Run, Object, ability, Value), shown_as(ability, Value, "keywords", Keyword) }.

% The steps of a run, in which an effect goes by the name of its entry.
applied_at(Run, Number, Layer, Effect) :- next(at(Run, Number), Effect), step_layer(Number, Layer).

occurs(Run, Effect) :- applied_at(Run, _Number, _Layer, Effect), part_rank(Effect, _Rank).
occurs(Run, Effect) :-
    never_applied(at(Run, _Number), Effect, _Text, _Layer, _Remover), part_rank(Effect, _Rank).
other_part(Run, Claim, Effect, Side) :-
    claimed(Claim, Side, Part), Side = (part; other_part), run(Run), part_rank(Effect, Rank),
    entry_of(Effect, Entry), Part - 1 != #count {
        Other : occurs(Run, Other), part_rank(Other, Lower), Lower < Rank, entry_of(Other, Entry) }.

found_dependency(Run, Claim) :-
    dependency_claim(Claim, _Sign, Entry, Rival), entry_of(Effect, Entry), entry_of(Other, Rival),
    depends(at(Run, Number), Effect, Other, Clause, _Witness), step_layer(Number, Layer),
    not other_part(Run, Claim, Effect, part), not other_part(Run, Claim, Other, other_part),
    Layer = Wanted : claimed(Claim, layer, Wanted); Clause = Given : claimed(Claim, clause, Given).
broken(Run) :-
    run(Run), dependency_claim(Claim, yes, _Entry, _Rival), not found_dependency(Run, Claim).
broken(Run) :- dependency_claim(Claim, no, _Entry, _Rival), found_dependency(Run, Claim).

% The claimed effects come in this order, with any others between.
in_order(Run, Layer, 0, Number, Effect) :-
    order_claim(Layer, 0, Entry), entry_of(Effect, Entry), applied_at(Run, Number, Layer, Effect).
in_order(Run, Layer, Place, Number, Effect) :-
    order_claim(Layer, Place, Entry), entry_of(Effect, Entry),
    applied_at(Run, Number, Layer, Effect), in_order(Run, Layer, Place - 1, Earlier, _Effect),
    Earlier < Number.
in_order(Run, Layer, Place, Number, Effect) :-
    order_claim(Layer, Place, Entry), entry_of(Effect, Entry),
    applied_at(Run, Number, Layer, Effect), in_order(Run, Layer, Place - 1, Number, Other),
    precedes(Run, Other, Effect).
broken(Run) :-
    run(Run), order_claim(Layer, Place, _Entry),
    0 = { in_order(Run, Layer, Place, _Number, _Effect) }.

loop_holds(Step, Effect, Entry) :-
    claims_loops, in_loop(Step, Effect, Other), entry_of(Other, Entry).
is_not(Step, Effect, Loop) :-
    loop_holds(Step, Effect, Entry), loop_claim(Loop, _Entry), not loop_claim(Loop, Entry).
is_not(Step, Effect, Loop) :-
    in_loop(Step, Effect, Effect), loop_claim(Loop, Entry), not loop_holds(Step, Effect, Entry).
is_loop(Step, Effect, Loop) :-
    in_loop(Step, Effect, Effect), loop_claim(Loop, _Entry), not is_not(Step, Effect, Loop).
broken(Run) :-
    claims_loops, in_loop(at(Run, Number), Effect, Effect),
    0 = { is_loop(at(Run, Number), Effect, _Loop) }.
broken(Run) :- run(Run), loop_claim(Loop, _Entry), 0 = { is_loop(at(Run, _Number), _Effect, Loop) }.

lost_an_effect(Run, Entry) :-
    never_claim(Entry),
    never_applied(at(Run, _Number), static(Entry, _Via, _Rank, _Index), _Text, _Layer, _Remover).
broken(Run) :- run(Run), never_claim(Entry), not lost_an_effect(Run, Entry).

broken(Run) :-
    claims_actions(Action), action(Run, Object, Action, _Rule), not action_claim(Action, Object).
broken(Run) :- run(Run), action_claim(Action, Object), 0 = { action(Run, Object, Action, _Rule) }.

% Nothing holds of a board that cannot be answered: replaying it will say why.
refused :- unanswerable(_Entry, _Why).
refused :- lacks_time(_Entry).

:- run(Run), not broken(Run), not refused.

#show refused/0.
