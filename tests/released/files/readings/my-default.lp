#program decide(n, layer).

ready(Step, "my-default", Effect) :- judging(n, Step, "my-default"), free(Step, Effect).
