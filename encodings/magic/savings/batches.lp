% Effects that cannot interact apply in one step. Only a saving, which no search loads.
%
% Until a layer shows a dependency, every built-in reading takes its effects by timestamp. A step
% then takes the oldest effect and those that follow it, up to the first that may bear on another.
%
% Out: batched(Step)  next(Step, Effect)
%      looks_ahead(Step)   every waiting effect is worked out, and not only the oldest

#program begin(n, layer).

by_age(Step) :- step(n, Step), not step_layer(n-1, layer).
by_age(Step) :- step(n, Step), previous(Step, Before), batched(Before).

% For the driver: unless there are effects to try, or a run that cannot batch, the readings need
% not be asked.
may_batch(n) :- step(n, Step), by_age(Step).
must_decide(n) :- step(n, Step), not by_age(Step).

% Looking ahead is given up after two steps that have taken little of what waited.
looks_ahead(Step) :- step(n, Step), by_age(Step), not is_slow(Step).
is_slow(Step) :-
    step(n, Step), previous(Step, Before), previous(Before, Earlier),
    not took_many(Before), not took_many(Earlier).


#program batch(n, layer).

batched(Step) :-
    step(n, Step), by_age(Step), not at_once(Step), 0 = { depends(Step, _Effect, _Other) }.

% Abilities and bonuses are only heaped up. Any other change may turn on what came before it.
reshaped(Step, Object) :-
    step(n, Step), batched(Step), does(Step, _Effect, Object, Instruction),
    #false : Instruction = add((ability; bonus), _Value).
shared(Step, Object) :-
    step(n, Step), reshaped(Step, Object), 2 { applies(now(Step), _Effect, Object) }.

ends_batch(Step, Effect) :- step(n, Step), shared(Step, Object), applies(now(Step), Effect, Object).
ends_batch(Step, Effect) :- step(n, Step), upsets(Step, Effect, _Other).
ends_batch(Step, Effect) :-
    step(n, Step), would_end(Step, Effect, Other), candidate(Step, Other), Other != Effect.
ends_batch(Step, Effect) :-
    step(n, Step), ability_effect(Ability, _Index, Text), in_layer(Text, _Index2, layer),
    gains(Step, Effect, _Object, ability, ability(_Via, _Rank, Ability, _Parameter)).
ends_batch(Step, Effect) :- step(n, Step), must_queue(Step, Effect).
% After it, the rest may be `at_once`.
ends_batch(Step, Effect) :-
    step(n, Step), layer = ("7c"; "7d"), watches(Step, Effect, _Aspect, _Key).

put_off(Step, Effect) :- step(n, Step), must_queue(Step, Effect).
put_off(at(Run, n), Effect) :-
    batched(at(Run, n)), ends_batch(at(Run, n), Other), eligible(at(Run, n), Other),
    precedes(Run, Other, Effect).
next(Step, Effect) :-
    step(n, Step), batched(Step), eligible(Step, Effect), not put_off(Step, Effect).

took_several(Step) :- step(n, Step), batched(Step), 2 { next(Step, _Effect) }.
took_many(Step) :-
    step(n, Step), took_several(Step),
    #sum { 8, Effect : next(Step, Effect); -1, Effect : candidate(Step, Effect) } >= 0.
