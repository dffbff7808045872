#program decide(n, layer).

loop_met(Step) :- judging(n, Step, "my-loop-layer"), in_loop(Step, _Effect, _Other).
loop_met(Step) :- judging(n, Step, "my-loop-layer"), previous(Step, Before), loop_met(Before).

ready(Step, "my-loop-layer", Effect) :- judging(n, Step, "my-loop-layer"), free(Step, Effect).
ready(Step, "my-loop-layer", Effect) :-
    judging(n, Step, "my-loop-layer"), eligible(Step, Effect), loop_met(Step).
