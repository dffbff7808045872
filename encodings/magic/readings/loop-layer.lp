% A mistake that engines make: one loop puts the rest of the layer in timestamp order.

#program decide(n, layer).

loop_met(Step) :- judging(n, Step, "loop-layer"), in_loop(Step, _Effect, _Other).
loop_met(Step) :- judging(n, Step, "loop-layer"), previous(Step, Before), loop_met(Before).

ready(Step, "loop-layer", Effect) :- judging(n, Step, "loop-layer"), free(Step, Effect).
ready(Step, "loop-layer", Effect) :-
    judging(n, Step, "loop-layer"), eligible(Step, Effect), loop_met(Step).
