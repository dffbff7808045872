% Only the dependencies that lie on a loop are ignored; a member still waits for its own others.

#program decide(n, layer).

waits_outside(Step, Effect) :-
    judging(n, Step, "loop-edges"), depends(Step, Effect, Other), not in_loop(Step, Effect, Other).
ready(Step, "loop-edges", Effect) :-
    judging(n, Step, "loop-edges"), eligible(Step, Effect), not waits_outside(Step, Effect).
