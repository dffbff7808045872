% Turns off the savings of influence.lp, for the test that they change no result. Every effect is
% taken to reach something, and to read and write everything, so each gets a step of its own and is
% tried against every other.

#program base.

can_reach(Text) :- subject(Text, _Selector).
rewritten(Layer, Aspect) :- in_layer(_Text, _Index, Layer), aspect(Aspect).


#program begin(n, layer).

watches(Step, Effect, Aspect, any) :- step(n, Step), candidate(Step, Effect), aspect(Aspect).


#program find_rivals(n).

upsets(Step, Other, Effect) :-
    step(n, Step), candidate(Step, Other), candidate(Step, Effect), Effect != Other.
