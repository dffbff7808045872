% Whether an Aura or Equipment that a search has added suits its host: as that is printed, or as the
% effects leave it.
%
% In:  seeks_host(Slot)  lands_on(Slot, Host)
% Out: suits(Slot)

#program base.

% What it enters with: its own text, that of its original (CR 707.2), or what bestow gives (702.103b).
enters_having(Slot, Ability) :-
    seeks_host(Slot), printed(Slot, ability, ability(_Via, _Rank, Ability, _Parameter)).
enters_having(Slot, Ability) :-
    seeks_host(Slot), copied(Slot, _Index, _It, Face), face_ability(Face, _Rank, Ability).
enters_having(Slot, Gained) :-
    enters_having(Slot, Ability), ability_effect(Ability, _Index, Text), on_entry(Text),
    change(Text, _Index2, gain(Gained, _Values)).
may_enchant(Slot, Ability, Node) :-
    enters_having(Slot, Ability), kind(Ability, keyword("enchant")), concerns(Ability, Node).

worn_by(Slot, Type) :-
    seeks_host(Slot), printed(Slot, artifact_type, Subtype), holder_type(Subtype, Type).
worn_by(Slot, Type) :-
    seeks_host(Slot), copied(Slot, _Index, _It, Face), face_value(Face, artifact_type, Subtype),
    holder_type(Subtype, Type).

% A host that has left since cannot be described any more, so only the first test is made of it.
fits_in_kind(Slot, Host) :-
    lands_on(Slot, Host), may_enchant(Slot, _Ability, Node), values(Node, objects(Selector)),
    clause(Selector, Clause), lead(Clause, Aspect, Words), item(Words, Word),
    1 <= { printed(Host, Aspect, Word); may_have_been(Host, Aspect, Word) }.
may_have_been(Host, Aspect, Word) :-
    lands_on(_Slot, Host), has_left(Host), card_face(Host, _Number, Face),
    face_value(Face, Aspect, Word).
fits_in_kind(Slot, Host) :-
    lands_on(Slot, Host), may_enchant(Slot, _Ability, Node), values(Node, objects(Selector)),
    clause(Selector, Clause), not has_lead(Clause).


#program inspect.

as_printed(Slot, Node, view(now(at(Run, 0)), ability_of(Slot, printed), parameter(Parameter))) :-
    run(Run), may_enchant(Slot, Ability, Node), parameter(Ability, Parameter).
asked(final, View, Node) :- as_printed(_Slot, Node, View).

% The host may suit in the end though the Aura has lost its enchant ability by then.
as_left(Run, Slot, Node, view(World, ability_of(Slot, printed), parameter(Parameter))) :-
    final_world(Run, World), may_enchant(Slot, Ability, Node), parameter(Ability, Parameter).
asked(final, View, Node) :- as_left(_Run, _Slot, Node, View).


#program report.

suits(Slot) :- lands_on(Slot, Host), as_printed(Slot, Node, View), named(View, Node, Host).
suits(Slot) :- fits_in_kind(Slot, _Host), host_left(Slot).
suits(Slot) :-
    lands_on(Slot, Host), worn_by(Slot, Type), printed(Host, type, Type), zone(Host, "battlefield").
suits(Slot) :-
    lands_on(Slot, Host), worn_by(Slot, Type), may_have_been(Host, type, Type), host_left(Slot).
suits(Slot) :-
    lands_on(Slot, Host), as_left(Run, Slot, Node, View), named(View, Node, Host),
    not misplaced(Run, Slot).
suits(Slot) :-
    lands_on(Slot, Host), worn_by(Slot, Type), is(Run, Host, Type), not misplaced(Run, Slot).
suits(Slot) :- seeks_host(Slot), well_placed(_Run, Slot).
suits(Slot) :- seeks_host(Slot), well_worn(_Run, Slot).
