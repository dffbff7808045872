% The oldest independent effect goes; if there is none, the oldest of all, in a loop or not.

#program decide(n, layer).

ready(Step, "oldest-dependent", Effect) :-
    judging(n, Step, "oldest-dependent"), independent(Step, Effect).
ready(Step, "oldest-dependent", Effect) :-
    judging(n, Step, "oldest-dependent"), eligible(Step, Effect),
    0 = { independent(Step, _Effect) }.
