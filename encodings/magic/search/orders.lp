% Leaves the timestamp order of a run open.
%
% In:  open_order(Run)           in place of as_listed(Run)
%      before(Entry, Other)      in every open run
%      keeps_list(Run)           only the slots move
% Out: older(Run, Entry, Other)   a strict total order of the timed entries
%      timed(Entry)              its place can matter; the others may be anywhere
%      timed_in_settling(Entry)   likewise, on the boards that state-based actions leave
%      lacks_time(Entry)         it was thought not to matter, but may give an effect its timestamp

#program base.

searching.

on_list(Entry, Place) :- listed(Entry, Place), not slot(Entry).

timed(Entry) :- may_matter(Entry), on_list(Entry, _Place).
may_matter(Entry) :- makes(Entry, _Index, _Text).
may_matter(Entry) :- before(Entry, _Other).
may_matter(Entry) :- before(_Other, Entry).
may_matter(Entry) :- outlives_source(static(_Object, lingering(Entry), _Rank, _Index)).

% An object's place matters if it has an effect, or can be given one.
may_matter(Entry) :- can_have_effect(Object), stamped(Object, Entry).
may_matter(Entry) :- puts(Entry, _Object, Kind, _Count), change(counter(Kind), _Index, _Change).
can_have_effect(Object) :-
    printed(Object, ability, ability(_Via, _Rank, Ability, _Parameter)),
    ability_effect(Ability, _Index, _Text).
can_have_effect(Object) :- status(Object, "face_down").
can_have_effect(Object) :- designation(Name), has_status(Object, Name).
can_have_effect(Object) :-
    puts(_Entry, Object, Kind, _Count), change(counter(Kind), _Index, _Change).
can_have_effect(Object) :- passes_on_effects, object(Object).
can_have_effect(Object) :- source(_Entry, Object), gives_effects(_Text).
can_have_effect(Object) :- literal(_Clause, _Sign, top), zone(Object, ("graveyard"; "library")).
can_have_effect(Object) :- literal(_Clause, _Sign, latest(_Objects)), exiled_with(Object, _Source).

gives_effects(Text) :-
    change(Text, _Index, (gain(Ability, _Values); gain_text(Ability))),
    ability_effect(Ability, _Index2, _Text).
gives_effects(Text) :-
    change(Text, _Index, (copy; text_box; merge(_Side); full_text(_Donors); turn_face_down;
        borrow(_Lenders, _Kind, _Values))).
passes_on_effects :-
    gives_effects(Text), subject(Text, Selector), clause(Selector, Clause),
    not anchor(Clause, self).

% State-based actions look at more timestamps (CR 704.5k, 704.5y), and they fill the graveyards.
timed_in_settling(Entry) :- timed(Entry).
timed_in_settling(Entry) :- any_place_may_matter, on_list(Entry, _Place).
% CR 712.8a: in a graveyard, another face may be up.
timed_in_settling(Entry) :-
    stamped(Object, Entry), on_list(Entry, _Place), card_face(Object, _Number, Face),
    face_ability(Face, _Rank, Ability), ability_effect(Ability, _Index, _Text).
any_place_may_matter :- face_value(_Face, (supertype; enchantment_type), ("World"; "Role")).
any_place_may_matter :- item(_Words, ("World"; "Role")).
any_place_may_matter :- literal(_Clause, _Sign, top).

% Slots come last in the list, so that a search that swaps nothing finds the listed order.
rank(Entry, (0, Place)) :- timed(Entry), on_list(Entry, Place).
rank(Slot, (1, Slot)) :- timed(Slot), slot(Slot).
pair(Entry, Other) :- rank(Entry, Place), rank(Other, Later), Place < Later.

{ swapped(Run, Entry, Other) } :- open_order(Run), pair(Entry, Other), not keeps_list(Run).
{ swapped(Run, Entry, Slot) } :- open_order(Run), pair(Entry, Slot), slot(Slot).
older(Run, Entry, Other) :- open_order(Run), pair(Entry, Other), not swapped(Run, Entry, Other).
older(Run, Other, Entry) :- swapped(Run, Entry, Other).

:-
    pair(First, Second), pair(Second, Third), older(Run, First, Second), older(Run, Second, Third),
    older(Run, Third, First).
:-
    pair(First, Second), pair(Second, Third), older(Run, Second, First), older(Run, Third, Second),
    older(Run, First, Third).

:- open_order(Run), before(Entry, Other), older(Run, Other, Entry).


% The rules for `timed` are only a saving, and this is their check.
#program finish(n).

lacks_time(Entry) :-
    waiting(at(Run, _Number), Effect, _Text), open_order(Run), home(Effect, Entry),
    not timed(Entry).


% Deciding the steps from the first to the last lets each follow by propagation alone.
#program advance(n, layer).

#heuristic next(Step, Effect) : step(n, Step), candidate(Step, Effect). [1000 - n, true]
