% Once a loop's turn comes, all its members apply, in timestamp order.

% A reading of one's own may read these without declaring them.
#defined commits/2. #defined committed/2.

#program begin(n, layer).

committed(Step, Effect) :-
    step(n, Step), previous(Step, Before), candidate(Step, Effect), commits(Before, Effect).


#program advance(n, layer).

commits(Step, Effect) :- judging(n, Step, "loop-whole"), committed(Step, Effect).
commits(Step, Effect) :-
    judging(n, Step, "loop-whole"), 0 = { committed(Step, _Effect) }, next(Step, Member),
    in_loop(Step, Member, Effect).


#program decide(n, layer).

ready(Step, "loop-whole", Effect) :- judging(n, Step, "loop-whole"), committed(Step, Effect).
ready(Step, "loop-whole", Effect) :-
    judging(n, Step, "loop-whole"), free(Step, Effect), 0 = { committed(Step, _Effect) }.
