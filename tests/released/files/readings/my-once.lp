#program decide(n, layer).

first_waited_for(Step, Effect, Other) :-
    judging(n, Step, "my-once"), 0 = { previous(Step, _Before) }, reaches(Step, Effect, Other),
    not in_loop(Step, Effect, Other).
first_waited_for(Step, Effect, Other) :-
    judging(n, Step, "my-once"), previous(Step, Before), first_waited_for(Before, Effect, Other),
    candidate(Step, Other).

ready(Step, "my-once", Effect) :-
    judging(n, Step, "my-once"), eligible(Step, Effect),
    0 = { first_waited_for(Step, Effect, _Other) }.
