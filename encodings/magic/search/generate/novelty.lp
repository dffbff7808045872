% Keeps a search from finding the same board again.
%
% In:  shape(Kit, Shape)             kits of one shape differ only in their words and numbers
%      ruled_out(Number, Trait)      no board may have all the traits of one Number
% Out: trait(Trait)

#program base.

trait(uses(Kit)) :- holds(_Slot, Kit).
trait(shaped(Shape, Count)) :-
    shape(_Kit, Shape), actor(actor(Count)),
    Count { holds(Slot, Kit) : shape(Kit, Shape), actor(Slot) }.
trait(ordered(Kit, Other)) :- holds(Slot, Kit), holds(Later, Other), older(main, Slot, Later).


#program rule_out(number).

:- trait(Trait) : ruled_out(number, Trait).
