% "Just after" is literal: an effect that has waited goes ahead of older ones that have not.

#program decide(n, layer).

has_waited(Step, Effect) :-
    judging(n, Step, "immediate"), previous(Step, Before), held_up(Before, Effect).
has_waited(Step, Effect) :-
    judging(n, Step, "immediate"), previous(Step, Before), has_waited(Before, Effect).
let_go(Step, Effect) :- judging(n, Step, "immediate"), has_waited(Step, Effect), free(Step, Effect).

ready(Step, "immediate", Effect) :- judging(n, Step, "immediate"), let_go(Step, Effect).
ready(Step, "immediate", Effect) :-
    judging(n, Step, "immediate"), free(Step, Effect), 0 = { let_go(Step, _Effect) }.
