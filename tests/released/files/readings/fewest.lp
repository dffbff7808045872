% The effects that depend on the fewest others are ready.
#defined depends/3. #defined eligible/2. #defined judging/3.

#program decide(n, layer).

waits_for_more(Step, Effect) :-
    judging(n, Step, "fewest"), eligible(Step, Effect), eligible(Step, Other),
    #sum { 1, Each : depends(Step, Effect, Each); -1, Each : depends(Step, Other, Each) } > 0.
ready(Step, "fewest", Effect) :-
    judging(n, Step, "fewest"), eligible(Step, Effect), not waits_for_more(Step, Effect).
