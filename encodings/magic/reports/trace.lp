% What happened at each step, for the result of one given board.
%
% Out: took(Number, Layer, Effect, Text)  ended(In, Effect, Text, Layer, Remover, Rule)
%      took_on(Number, Effect, Object)  stayed_off(Number, Effect)  cites(Number, Effect, Rule)
%      altered(Number, Effect, Object, Aspect, gained | lost, Value)
%      queued(Number, Place, Effect)

#program finish(n).

taken(Number, Layer, at(Run, Number), Effect) :-
    next(at(Run, Number), Effect), step_layer(Number, Layer).
has_dependency(Step) :- depends(Step, _Effect, _Other).

placed(Step) :- at_once(Step).
placed(Step) :- took_several(Step).
placed(Step) :- has_dependency(Step).
queued(Number, Place, Effect) :-
    placed(at(Run, Number)), candidate(at(Run, Number), Effect),
    Place = #count { Other : precedes(Run, Other, Effect), candidate(at(Run, Number), Other) }.

took(Number, Layer, Effect, Text) :-
    taken(Number, Layer, Step, Effect), waiting(Step, Effect, Text).
took_on(Number, Effect, Object) :-
    taken(Number, _Layer, Step, Effect), applies(now(Step), Effect, Object).
stayed_off(Number, Effect) :-
    taken(Number, _Layer, Step, Effect), not switched_on(now(Step), Effect).

altered(Number, Effect, Object, Aspect, gained, Value) :-
    taken(Number, _Layer, Step, Effect), gains(Step, Effect, Object, Aspect, Value).
altered(Number, Effect, Object, Aspect, lost, Value) :-
    taken(Number, _Layer, Step, Effect), loses(Step, Effect, Object, Aspect, Value).

cites(Number, Effect, "613.3") :-
    taken(Number, Layer, Step, Effect), cda(Step, Effect), Layer != "7a".
cites(Number, Effect, "613.4a") :- taken(Number, "7a", _Step, Effect).
cites(Number, Effect, "613.6") :- taken(Number, _Layer, Step, Effect), has_begun(Step, Effect).
cites(Number, Effect, "613.7") :-
    taken(Number, _Layer, Step, Effect), not has_dependency(Step), not at_once(Step),
    not is_last(Number, Effect), not overtakes(Number, Effect).
% A reading may let an effect that has waited go ahead of an older one, with no dependency left.
overtakes(Number, Effect) :-
    taken(Number, _Layer, Step, Effect), Step = at(Run, Number), eligible(Step, Other),
    not next(Step, Other), precedes(Run, Other, Effect), not at_once(Step), not batched(Step).
cites(Number, Effect, "613.8b") :- overtakes(Number, Effect).
is_last(Number, Effect) :-
    waiting_count(Number, Count), Count = 1, taken(Number, _Layer, _Step, Effect).
is_last(Number, Effect) :-
    waiting_count(Number, Count), queued(Number, Count - 1, Effect), not leaves_some(Number).
waiting_count(Number, Count) :-
    step_layer(Number, _Layer), Count = #count { Effect : candidate(at(_Run, Number), Effect) }.
leaves_some(Number) :- candidate(at(Run, Number), Effect), not next(at(Run, Number), Effect).
cites(Number, Effect, ("613.8a"; "613.8b")) :-
    taken(Number, _Layer, Step, Effect), has_dependency(Step).
cites(Number, Effect, "613.8c") :-
    taken(Number, _Layer, Step, Effect), previous(Step, Before), depends(Step, First, Second),
    not depends(Before, First, Second).
cites(Number, Effect, "613.8c") :-
    taken(Number, _Layer, Step, Effect), previous(Step, Before), depends(Before, First, Second),
    candidate(Step, First), candidate(Step, Second), not depends(Step, First, Second).
cites(Number, Effect, "305.7") :-
    taken(Number, _Layer, Step, Effect), sets_basic_type(Step, Effect, _Object).
cites(Number, Effect, "113.11") :-
    taken(Number, _Layer, Step, Effect), is_barred(Step, Object, Ability, Parameter),
    does(Step, Effect, Object, add(ability, ability(_Via, _Rank, Ability, Parameter))).
cites(Number, Effect, "611.2c") :-
    taken(Number, Layer, _Step, Effect), is_fixed(Effect), Layer != "1a".

% The rule by which an ability went, in each layer that can take one.
removal_rule("1a", "707.2"; "1b", "708.2"; "3", "612.1"; "4", "305.7"; "6", "613.1f").
ended(In, Effect, Text, Layer, Remover, Rule) :-
    taken(_Number, In, Step, Remover), never_applied(Step, Effect, Text, Layer, Remover),
    removal_rule(In, Rule).
