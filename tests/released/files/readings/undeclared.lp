% The effects that depend on the fewest others are ready.

#program decide(n, layer).

waits_for_more(Step, Effect) :-
    judging(n, Step, "undeclared"), eligible(Step, Effect), eligible(Step, Other),
    #sum { 1, Each : depends(Step, Effect, Each); -1, Each : depends(Step, Other, Each) } > 0.
ready(Step, "undeclared", Effect) :-
    judging(n, Step, "undeclared"), eligible(Step, Effect), not waits_for_more(Step, Effect).
