% On one board, who has each part of ignored.lp, and which objects fit its description.
%
% In:  part/3  ability_part/2  resolved_part/2    as in ignored.lp
%      part_names(Part, Node)   its objects, or its players      part_needs(Part, Condition)
% Out: in_force(Holder, Part)  fits(Holder, Part, Object)
%      comes_with(Entry, Object, Kind | tapped)   by its type, or by its own abilities

#defined ability_part/2. #defined adds_counters/4. #defined changes_entry/2. #defined final/4.
#defined final_world/2. #defined named/3. #defined part/3. #defined part_names/2.
#defined part_needs/2. #defined part_word/2. #defined puts/4. #defined resolved_part/2.
#defined selects/3. #defined status/2. #defined value/3. #defined zone/2. #defined clause/2.

#program base.

% CR 614.12: a permanent that is about to enter may fit, as it may be the subject of an effect.
subject(ignored(Part), Selector) :- part_names(Part, Selector), clause(Selector, _Clause).


#program ask_ignored.

holds_part(Object, Part, view(World, voice(Object, Via), none)) :-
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


#program tell_ignored.

in_force(Holder, Part) :-
    holds_part(Holder, Part, View), value(View, Condition, 1) : part_needs(Part, Condition).
fits(Holder, Part, Object) :-
    in_force(Holder, Part), holds_part(Holder, Part, View), part_names(Part, Node),
    selects(View, Node, Object).
fits(Holder, Part, Player) :-
    in_force(Holder, Part), holds_part(Holder, Part, View), part_names(Part, Node),
    named(View, Node, Player).

comes_with(Entry, Object, Kind) :-
    adds_counters(Entry, Object, Kind, _Count), 0 = { puts(Entry, Object, Kind, _Count2) }.
comes_with(Object, Object, Kind) :-
    status(Object, "entering"), fits(Object, Part, Object), part(Part, enters_with_counters, own),
    part_word(Part, Kind).
comes_with(Object, Object, tapped) :-
    status(Object, "entering"),
    final(_Run, Object, ability, ability(_Via, _Rank, Ability, _Parameter)),
    changes_entry(Ability, "tapped").
