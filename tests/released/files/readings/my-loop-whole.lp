#program begin(n, layer).

committed(Step, Effect) :-
    step(n, Step), previous(Step, Before), candidate(Step, Effect), commits(Before, Effect).

#program advance(n, layer).

commits(Step, Effect) :- judging(n, Step, "my-loop-whole"), committed(Step, Effect).
commits(Step, Effect) :-
    judging(n, Step, "my-loop-whole"), 0 = { committed(Step, _Effect) }, next(Step, Member),
    in_loop(Step, Member, Effect).

#program decide(n, layer).

ready(Step, "my-loop-whole", Effect) :- judging(n, Step, "my-loop-whole"), committed(Step, Effect).
ready(Step, "my-loop-whole", Effect) :-
    judging(n, Step, "my-loop-whole"), free(Step, Effect), 0 = { committed(Step, _Effect) }.
