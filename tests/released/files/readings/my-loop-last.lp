#program decide(n, layer).

ready(Step, "my-loop-last", Effect) :- judging(n, Step, "my-loop-last"), independent(Step, Effect).
ready(Step, "my-loop-last", Effect) :-
    judging(n, Step, "my-loop-last"), free(Step, Effect), 0 = { independent(Step, _Effect) }.
