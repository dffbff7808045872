% A mistake that engines make: no dependency at all.

#program decide(n, layer).

ready(Step, "timestamps", Effect) :- judging(n, Step, "timestamps"), eligible(Step, Effect).
