% What the census looks for at the first step of a layer, while all the slots' effects still wait.
%
% In:  examined(Layer)
%      seeking(dependency)        of slot 1 on slot 2
%      seeking(loop)              of all the slots
%      candidates(Filling, Other)     if there are any, the only fillings for slots 1 and 2
% Out: sought(Clause | "loop")    one model for each choice of fillings, `sought` and `assisted`

#program base.

:- slot(Slot), not filled(Slot).

1 { sought("text"; "existence"; "applies_to"; "what_it_does") } 1 :- seeking(dependency).
sought("loop") :- seeking(loop).

is_candidate :- holds(1, Filling), holds(2, Other), candidates(Filling, Other).
:- candidates(_Filling, _Other), not is_candidate.

% A longer loop is of different fillings.
:- slot(3), holds(Slot, Filling), holds(Slot + 1, Other), Other <= Filling.


#program judge.

opening(at(Run, Number)) :-
    run(Run), examined(Layer), step_layer(Number, Layer), not step_layer(Number - 1, Layer).
effect_in(Slot, Effect) :- opening(Step), candidate(Step, Effect), entry_of(Effect, Slot).

clause_name(text, "text"; existence, "existence").
clause_name(applies_to, "applies_to"; what_it_does, "what_it_does").
shown(Name) :-
    opening(Step), effect_in(1, Effect), effect_in(2, Other),
    depends(Step, Effect, Other, Clause, _Witness), clause_name(Clause, Name).

looped(Slot) :-
    opening(Step), effect_in(1, Effect), effect_in(Slot, Other), in_loop(Step, Effect, Other).
shown("loop") :- looped(Slot) : slot(Slot).

:- sought(Name), not shown(Name).

#project holds/2.  #project sought/1.  #project assisted/0.
#show sought/1.
