% Keeps a search from finding the same board again.
%
% In:  shape(Filling, Shape)     fillings of one shape differ only in their words and numbers
%      ruled_out(Number, Trait)   no board may have all the traits of one Number
% Out: trait(Trait)

#program base.

trait(uses(Filling)) :- holds(_Slot, Filling).
trait(shaped(Shape, Count)) :-
    shape(_Filling, Shape), actor(actor(Count)),
    Count { holds(Slot, Filling) : shape(Filling, Shape), actor(Slot) }.
trait(ordered(Filling, Other)) :-
    holds(Slot, Filling), holds(Later, Other), older(main, Slot, Later).


#program rule_out(number).

:- trait(Trait) : ruled_out(number, Trait).
