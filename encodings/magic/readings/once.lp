% A mistake that engines make: dependencies are judged once, at the start of the layer (no 613.8c).

#program decide(n, layer).

first_waited_for(Step, Effect, Other) :-
    judging(n, Step, "once"), 0 = { previous(Step, _Before) }, reaches(Step, Effect, Other),
    not in_loop(Step, Effect, Other).
first_waited_for(Step, Effect, Other) :-
    judging(n, Step, "once"), previous(Step, Before), first_waited_for(Before, Effect, Other),
    candidate(Step, Other).

ready(Step, "once", Effect) :-
    judging(n, Step, "once"), eligible(Step, Effect),
    0 = { first_waited_for(Step, Effect, _Other) }.
