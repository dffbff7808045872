% "What it does" in CR 613.8a is the outcome, not the instruction: an effect also depends on one
% that would change what it really gives to an object or takes from it. The reading "text-outcome"
% holds this of text changes alone. The order then follows as by the default.

#program begin(n, layer).

by_outcome(n, at(Run, n)) :- reading(Run, "outcome").
by_outcome(n, at(Run, n)) :- reading(Run, "text-outcome"), layer = "3".


#program perform(n).

rivalry(n) :- by_outcome(n, Step), not at_once(Step), 2 { candidate(Step, _Effect) }.


#program depend(n).

would_flip(Step, Other, Object, Aspect, Value) :-
    by_outcome(n, Step), gains(Step, Other, Object, Aspect, Value).
would_flip(Step, Other, Object, Aspect, Value) :-
    by_outcome(n, Step), loses(Step, Other, Object, Aspect, Value).

sways(Step, Other, Effect, Object) :-
    by_outcome(n, Step), would_flip(Step, Other, Object, Aspect, Value),
    does(Step, Effect, Object, (add(Aspect, Value); remove(Aspect, Value); clear(Aspect))).
sways(Step, Other, Effect, Object) :-
    by_outcome(n, Step), does(Step, Effect, Object, lose(Kind, Variant)), kind(Ability, Kind),
    would_flip(Step, Other, Object, ability, ability(_Via, _Rank, Ability, Parameter)),
    Variant = (any; Parameter).

% CR 205.3d: a subtype takes hold only with its card type.
sways(Step, Other, Effect, Object) :-
    by_outcome(n, Step), does(Step, Effect, Object, add(Aspect, _Subtype)),
    correlated(Aspect, Type), would_flip(Step, Other, Object, type, Type),
    not does(Step, Effect, Object, add(type, Type)).

% CR 612.2: the word that it replaces would come or go, in a keyword, a type or a static ability.
flips_word(Step, Other, Object, Word) :-
    by_outcome(n, Step), would_flip(Step, Other, Object, (land_type; creature_type), Word).
flips_word(Step, Other, Object, Word) :-
    by_outcome(n, Step),
    would_flip(Step, Other, Object, ability, ability(_Via, _Rank, _Ability, Word)).
flips_word(Step, Other, Object, (Word; Now)) :-
    by_outcome(n, Step), would_flip(Step, Other, Object, wording, (Word, Now)),
    stored_in(now(Step), ability, Store),
    has(Store, Object, ability, ability(_Via, _Rank, Ability, _Parameter)),
    ability_effect(Ability, _Index, Text), root(Text, Root), within(Root, Values),
    values(Values, words), item(Values, Word).
sways(Step, Other, Effect, Object) :-
    by_outcome(n, Step), does(Step, Effect, Object, replace(Old, _New)),
    flips_word(Step, Other, Object, Old).

depends(Step, Effect, Other, what_it_does, Object) :-
    by_outcome(n, Step), sways(Step, Other, Effect, Object), Effect != Other,
    not apart(Step, Effect, Other), not would_end(Step, Other, Effect).


#program decide(n, layer).

ready(Step, Name, Effect) :-
    judging(n, Step, Name), Name = ("outcome"; "text-outcome"), free(Step, Effect).
