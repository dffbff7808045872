% Reads each predicate of the manual, and declares none.
#program decide(n, layer).
waits(Step, Effect) :- judging(n, Step, "documented"), reaches(Step, Effect, Other), not in_loop(Step, Effect, Other).
noted(Step, Effect) :- judging(n, Step, "documented"), Step = at(Run, n), depends(Step, Effect, Other), precedes(Run, Other, Effect).
noted(Step, Effect) :- judging(n, Step, "documented"), previous(Step, Before), independent(Before, Effect).
ready(Step, "documented", Effect) :- judging(n, Step, "documented"), eligible(Step, Effect), free(Step, Effect), not waits(Step, Effect).
