% Which effect applies next (CR 613.3, 613.7, 613.8b).
%
% In:  reading(Run, Name)                 the reading of 613.8 that this run follows
%      also_considered(Run, Name)         one that is only asked what it would pick
%      ready(Step, Name, Effect)          from readings/: that reading lets Effect go now
% Out: next(Step, Effect)                 exactly one, unless a saving takes several or none waits
%      parts_ways(Run, Name)              at some step that reading picks another effect
%      for readings/: judging(N, Step, Name)  eligible/2  independent/2  free/2  held_up/2
%      previous(Step, Before)

#program begin(n, layer).

% CR 613.3: characteristic-defining abilities come first.
cda_waiting(Step) :- step(n, Step), candidate(Step, Effect), cda(Step, Effect).
eligible(Step, Effect) :- step(n, Step), candidate(Step, Effect), cda(Step, Effect).
eligible(Step, Effect) :- step(n, Step), candidate(Step, Effect), not cda_waiting(Step).

previous(at(Run, n), at(Run, n-1)) :- run(Run), step_layer(n-1, layer).


#program decide(n, layer).

one_by_one(Step) :- step(n, Step), not at_once(Step), not batched(Step).
judging(n, at(Run, n), Name) :- one_by_one(at(Run, n)), reading(Run, Name).
judging(n, at(Run, n), Name) :- one_by_one(at(Run, n)), also_considered(Run, Name).

dependent(Step, Effect) :- step(n, Step), depends(Step, Effect, _Other).
independent(Step, Effect) :-
    step(n, Step), eligible(Step, Effect), not dependent(Step, Effect),
    not overlooked(Step, Effect).

% CR 613.8b: an effect waits for all that it depends on, except those in a loop with it.
held_up(Step, Effect) :-
    step(n, Step), reaches(Step, Effect, Other), not in_loop(Step, Effect, Other).
free(Step, Effect) :- step(n, Step), eligible(Step, Effect), not held_up(Step, Effect).

% CR 613.7: of the ready effects, the oldest.
in_line(Step, Name, Effect) :-
    step(n, Step), ready(Step, Name, Effect), not overlooked(Step, Effect).
in_line(at(Run, n), Name, Effect) :- reading(Run, Name), ready(at(Run, n), Name, Effect).
behind(at(Run, n), Name, Effect) :-
    in_line(at(Run, n), Name, Effect), in_line(at(Run, n), Name, Other),
    precedes(Run, Other, Effect).
picks(Step, Name, Effect) :-
    step(n, Step), in_line(Step, Name, Effect), not behind(Step, Name, Effect).

next(at(Run, n), Effect) :- reading(Run, Name), picks(at(Run, n), Name, Effect).


#program advance(n, layer).

next(Step, Effect) :- step(n, Step), at_once(Step), candidate(Step, Effect).


#program finish(n).

parts_ways(Run, Name) :-
    judging(Number, Step, Name), Step = at(Run, Number), next(Step, Effect),
    not overlooked(Step, Effect), not picks(Step, Name, Effect).

% A tie leaves the layer without an order; so does an effect left waiting, in effects.lp.
unfinished(Run, Layer) :-
    reading(Run, Name), step_layer(Number, Layer), 2 { picks(at(Run, Number), Name, _Effect) }.

% What a user's reading may read without declaring it: docs/readings.md has their meaning.
#defined candidate/2. #defined depends/3. #defined eligible/2. #defined free/2. #defined held_up/2.
#defined in_loop/3. #defined independent/2. #defined judging/3. #defined next/2.
#defined precedes/3. #defined previous/2. #defined reaches/3. #defined step/2.
