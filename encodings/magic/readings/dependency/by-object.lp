% CR 613.8a is judged object by object. For one object, a change in what an effect applies to or
% does counts only if it shows on that object. A change of text or existence counts for all.
%
% The driver takes each object from a run of its own.
%
% In:  focus(Object)

#defined focus/1.

#program decide(n, layer).

heeds(Step, Effect, Other) :-
    judging(n, Step, "by-object"), depends(Step, Effect, Other, (text; existence), _Witness).
heeds(Step, Effect, Other) :-
    judging(n, Step, "by-object"), depends(Step, Effect, Other, _Clause, Object), focus(Object).
heeds(Step, Effect, Other) :-
    judging(n, Step, "by-object"), heeds(Step, Effect, Between), heeds(Step, Between, Other).

defers(Step, Effect) :-
    judging(n, Step, "by-object"), heeds(Step, Effect, Other), not heeds(Step, Other, Effect).
ready(Step, "by-object", Effect) :-
    judging(n, Step, "by-object"), eligible(Step, Effect), not defers(Step, Effect).
