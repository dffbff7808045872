% What happened at each step, for the result of one given board.
%
% Out: took(Number, Layer, Effect, Text)  ended(In, Effect, Text, Layer, Remover, Rule)
%      took_on(Number, Effect, Object)  stayed_off(Number, Effect)  cites(Number, Effect, Rule)
%      altered(Number, Effect, Object, Aspect, gained | lost, Value)
%      queued(Number, Place, Effect)

#defined applies/3. #defined at_once/1. #defined candidate/2. #defined cda/2. #defined depends/3.
#defined does/4. #defined gains/5. #defined has_begun/2. #defined is_barred/4.
#defined is_settled/1. #defined loses/5. #defined never_applied/5. #defined next/2.
#defined precedes/3. #defined previous/2. #defined sets_basic_type/3. #defined step/2.
#defined switched_on/2. #defined waiting/3.

#program advance(n, layer).

place(at(Run, n), Effect, Place) :-
    candidate(at(Run, n), Effect), placed(at(Run, n)),
    Place = #count { Other : precedes(Run, Other, Effect), candidate(at(Run, n), Other) }.
placed(Step) :- step(n, Step), at_once(Step).
placed(Step) :- step(n, Step), depends(Step, _Effect, _Other).
queued(n, Place, Effect) :- step(n, Step), place(Step, Effect, Place).

took(n, layer, Effect, Text) :- step(n, Step), next(Step, Effect), waiting(Step, Effect, Text).
took_on(n, Effect, Object) :- step(n, Step), next(Step, Effect), applies(now(Step), Effect, Object).
stayed_off(n, Effect) :- step(n, Step), next(Step, Effect), not switched_on(now(Step), Effect).

altered(n, Effect, Object, Aspect, gained, Value) :-
    step(n, Step), next(Step, Effect), gains(Step, Effect, Object, Aspect, Value).
altered(n, Effect, Object, Aspect, lost, Value) :-
    step(n, Step), next(Step, Effect), loses(Step, Effect, Object, Aspect, Value).

cites(n, Effect, "613.3") :- step(n, Step), next(Step, Effect), cda(Step, Effect), layer != "7a".
cites(n, Effect, "613.4a") :- step(n, Step), next(Step, Effect), layer = "7a".
cites(n, Effect, "613.6") :- step(n, Step), next(Step, Effect), has_begun(Step, Effect).
cites(n, Effect, "613.7") :-
    step(n, Step), next(Step, Effect), candidate(Step, Other), Other != Effect,
    0 = { depends(Step, _Effect, _Other) }, not at_once(Step).
cites(n, Effect, ("613.8a"; "613.8b")) :-
    step(n, Step), next(Step, Effect), depends(Step, _Effect, _Other).
cites(n, Effect, "613.8c") :-
    step(n, Step), next(Step, Effect), previous(Step, Before), depends(Step, First, Second),
    not depends(Before, First, Second).
cites(n, Effect, "613.8c") :-
    step(n, Step), next(Step, Effect), previous(Step, Before), depends(Before, First, Second),
    candidate(Step, First), candidate(Step, Second), not depends(Step, First, Second).
cites(n, Effect, "305.7") :-
    step(n, Step), next(Step, Effect), sets_basic_type(Step, Effect, _Object).
cites(n, Effect, "113.11") :-
    step(n, Step), next(Step, Effect), is_barred(Step, Object, Ability, Parameter),
    does(Step, Effect, Object, add(ability, ability(_Via, _Rank, Ability, Parameter))).
cites(n, Effect, "611.2c") :- step(n, Step), next(Step, Effect), is_settled(Effect), layer != "1a".

% The rule by which an ability went, in each layer that can take one.
removal_rule("1a", "707.2"; "1b", "708.2"; "3", "612.1"; "4", "305.7"; "6", "613.1f").
ended(layer, Effect, Text, Layer, Remover, Rule) :-
    step(n, Step), never_applied(Step, Effect, Text, Layer, Remover), removal_rule(layer, Rule).
