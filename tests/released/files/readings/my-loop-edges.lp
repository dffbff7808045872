#program decide(n, layer).

waits_outside(Step, Effect) :-
    judging(n, Step, "my-loop-edges"), depends(Step, Effect, Other), not in_loop(Step, Effect, Other).
ready(Step, "my-loop-edges", Effect) :-
    judging(n, Step, "my-loop-edges"), eligible(Step, Effect), not waits_outside(Step, Effect).
