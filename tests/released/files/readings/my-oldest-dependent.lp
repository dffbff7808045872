#program decide(n, layer).

ready(Step, "my-oldest-dependent", Effect) :-
    judging(n, Step, "my-oldest-dependent"), independent(Step, Effect).
ready(Step, "my-oldest-dependent", Effect) :-
    judging(n, Step, "my-oldest-dependent"), eligible(Step, Effect),
    0 = { independent(Step, _Effect) }.
