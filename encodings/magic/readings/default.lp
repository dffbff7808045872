% An effect is ready if all that it depends on, directly or not, is in a loop with it (CR 613.8b).
% Everything is judged again after each step (613.8c).

#program decide(n, layer).

ready(Step, "default", Effect) :- judging(n, Step, "default"), free(Step, Effect).
