% On one board, who has each part of ignored.lp, and which objects fit its description.
%
% In:  part/3  ability_part/2  resolved_part/2    as in ignored.lp
%      part_names(Part, Node)   its objects, or its players      part_needs(Part, Condition)
%      part_reads(Part, Name)   a choice or fact    part_may_name(Part, Node)   for any value of it
% Out: in_force(Holder, Part)  fits(Holder, Part, Object)
%      comes_with(Entry, Object, Kind | tapped)   by its type, or by its own abilities

#program base.

% CR 614.12: a permanent that is about to enter may fit, as it may be the subject of an effect.
subject(ignored(Part), Selector) :- part_names(Part, Selector), clause(Selector, _Clause).
subject(ignored(Part), Selector) :- part_may_name(Part, Selector).


#program ask_ignored.

holds_part(Object, Part, view(World, ability_of(Object, Via), none)) :-
    final_world(Run, World), ability_part(Ability, Part),
    final(Run, Object, ability, ability(Via, _Rank, Ability, _Parameter)), works_from(Object, Part).
holds_part(Entry, Part, view(World, resolved(Entry, 0), none)) :-
    final_world(_Run, World), resolved_part(Entry, Part).

% CR 113.6: what speaks only of its own object works wherever that is. The rest need a permanent.
works_from(Object, Part) :- part(Part, _Op, own), zone(Object, _Zone).
works_from(Object, Part) :-
    ability_part(_Ability, Part), zone(Object, "battlefield"), not status(Object, "entering").

asked(ignored, View, Node) :- holds_part(_Holder, Part, View), part_names(Part, Node).
asked(ignored, View, Node) :- holds_part(_Holder, Part, View), part_needs(Part, Node).

% A number that the board does not state may be any.
left_open(Holder, Part, View) :-
    holds_part(Holder, Part, View), part_reads(Part, Name),
    0 = { choice(Holder, Name, _Value); stated(_Whose, Name, _Number) }.
asked(ignored, View, Node) :- left_open(_Holder, Part, View), part_may_name(Part, Node).


#program tell_ignored.

in_force(Holder, Part) :-
    holds_part(Holder, Part, View), value(View, Condition, 1) : part_needs(Part, Condition).
fits(Holder, Part, Object) :-
    in_force(Holder, Part), holds_part(Holder, Part, View), part_names(Part, Node),
    selects(View, Node, Object).
fits(Holder, Part, Player) :-
    in_force(Holder, Part), holds_part(Holder, Part, View), part_names(Part, Node),
    named(View, Node, Player).
in_force(Holder, Part) :- left_open(Holder, Part, _View).
fits(Holder, Part, Object) :-
    left_open(Holder, Part, View), part_may_name(Part, Node), selects(View, Node, Object).

comes_with(Entry, Object, Kind) :- counters_by_type(Entry, Object, Kind).
comes_with(Object, Object, Kind) :-
    status(Object, "entering"), fits(Object, Part, Object), part(Part, enters_with_counters, own),
    part_word(Part, Kind).
comes_with(Object, Object, tapped) :-
    status(Object, "entering"),
    final(_Run, Object, ability, ability(_Via, _Rank, Ability, _Parameter)),
    changes_entry(Ability, "tapped").
