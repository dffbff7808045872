% A mistake that engines make: no dependency at all.

#defined eligible/2. #defined judging/3.

#program decide(n, layer).

ready(Step, "timestamps", Effect) :- judging(n, Step, "timestamps"), eligible(Step, Effect).
