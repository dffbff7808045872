% Reads, before anything derives it, each predicate that a built-in reading declared.
#program begin(n, layer).
noticed(n) :- candidate(A, B).
noticed(n) :- commits(A, B).
noticed(n) :- committed(A, B).
noticed(n) :- depends(A, B, C).
noticed(n) :- eligible(A, B).
noticed(n) :- free(A, B).
noticed(n) :- held_up(A, B).
noticed(n) :- in_loop(A, B, C).
noticed(n) :- independent(A, B).
noticed(n) :- judging(A, B, C).
noticed(n) :- next(A, B).
noticed(n) :- precedes(A, B, C).
noticed(n) :- previous(A, B).
noticed(n) :- reaches(A, B, C).
noticed(n) :- step(A, B).
#program decide(n, layer).
ready(Step, "borrowing", Effect) :- judging(n, Step, "borrowing"), free(Step, Effect).
