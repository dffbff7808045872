% CR 613.8a looks one step further: an effect also depends on one that would change it once
% something that the latter depends on has applied. The order then follows as by the default.
%
% The driver learns that by a run in which that something is forced to go, and states what it saw.
%
% In:  forced(Number, Effect)  foreseen(Number, Effect, Other, Clause, Witness)

#defined forced/2.  #defined foreseen/5.

#program depend(n).

depends(Step, Effect, Other, Clause, Witness) :-
    step(n, Step), foreseen(n, Effect, Other, Clause, Witness).


#program decide(n, layer).

ready(Step, "look-ahead", Effect) :- judging(n, Step, "look-ahead"), forced(n, Effect).
ready(Step, "look-ahead", Effect) :-
    judging(n, Step, "look-ahead"), free(Step, Effect), 0 = { forced(n, _Effect) }.
