% A loop goes only when no independent effect is left.

#program decide(n, layer).

ready(Step, "loop-last", Effect) :- judging(n, Step, "loop-last"), independent(Step, Effect).
ready(Step, "loop-last", Effect) :-
    judging(n, Step, "loop-last"), free(Step, Effect), 0 = { independent(Step, _Effect) }.
