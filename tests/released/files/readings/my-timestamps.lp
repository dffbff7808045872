#program decide(n, layer).

ready(Step, "my-timestamps", Effect) :- judging(n, Step, "my-timestamps"), eligible(Step, Effect).
