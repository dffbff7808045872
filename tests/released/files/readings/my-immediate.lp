#program decide(n, layer).

has_waited(Step, Effect) :-
    judging(n, Step, "my-immediate"), previous(Step, Before), held_up(Before, Effect).
has_waited(Step, Effect) :-
    judging(n, Step, "my-immediate"), previous(Step, Before), has_waited(Before, Effect).
let_go(Step, Effect) :- judging(n, Step, "my-immediate"), has_waited(Step, Effect), free(Step, Effect).

ready(Step, "my-immediate", Effect) :- judging(n, Step, "my-immediate"), let_go(Step, Effect).
ready(Step, "my-immediate", Effect) :-
    judging(n, Step, "my-immediate"), free(Step, Effect), 0 = { let_go(Step, _Effect) }.
