% Whether an Aura or Equipment that a search has added suits its host: as that is printed, or as the
% effects of some run leave it.
%
% In:  seeks_host(Slot)  lands_on(Slot, Host)
% Out: suits(Slot)

#program inspect.

as_printed(Slot, Node, view(now(at(Run, 0)), ability_of(Slot, printed), parameter(Parameter))) :-
    run(Run), seeks_host(Slot), printed(Slot, ability, ability(_Via, _Rank, Ability, Parameter)),
    kind(Ability, keyword("enchant")), concerns(Ability, Node).
asked(final, View, Node) :- as_printed(_Slot, Node, View).


#program report.

suits(Slot) :- lands_on(Slot, Host), as_printed(Slot, Node, View), named(View, Node, Host).
suits(Slot) :-
    lands_on(Slot, Host), printed(Slot, artifact_type, Subtype), holder_type(Subtype, Type),
    printed(Host, type, Type), zone(Host, "battlefield").
suits(Slot) :- seeks_host(Slot), well_placed(_Run, Slot).
suits(Slot) :- seeks_host(Slot), well_worn(_Run, Slot).
