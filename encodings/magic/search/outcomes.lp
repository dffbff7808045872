% Tells the results of a run apart, so that each can be found once and then ruled out.
%
% In:  outcome_trait(Outcome, Object, Aspect, Value)
% Out: trait(Object, Aspect, Value)   the final characteristics, whichever effect gave an ability
%      departs(Outcome)               the run does not end as that known outcome does

#program traits.

trait(Object, Aspect, Value) :- final(_Run, Object, Aspect, Value), Aspect != ability.
trait(Object, ability, ability(Ability, Parameter, Instances)) :-
    final(Run, Object, ability, ability(_Via, _Rank, Ability, Parameter)), Instances > 0,
    Instances = #count {
        Via, Rank : final(Run, Object, ability, ability(Via, Rank, Ability, Parameter)) }.

% CR 612.3: an ability is worded as the text that gave it, so once words change, its source tells.
has_changed_words :- final(_Run, _Object, wording, _Change).
trait(Object, instance, Instance) :- has_changed_words, final(_Run, Object, ability, Instance).

% A board that cannot be answered is an outcome too: replaying it will say why.
trait(Entry, unanswerable, Why) :- unanswerable(Entry, Why).
trait(Entry, unanswerable, lacks_time) :- lacks_time(Entry).

#show trait/3.


#program outcome(number).

departs(number) :- trait(Object, Aspect, Value), not outcome_trait(number, Object, Aspect, Value).
departs(number) :- outcome_trait(number, Object, Aspect, Value), not trait(Object, Aspect, Value).
