% Whether an Aura or Equipment that a search has added suits its host: as that is printed, or as the
% effects of some run leave it.
%
% In:  roaming(Slot)  lands_on(Slot, Host)
% Out: suits(Slot)

#defined as_printed/3. #defined concerns/2. #defined holder_type/2. #defined kind/2.
#defined lands_on/2. #defined named/3. #defined printed/3. #defined roaming/1. #defined run/1.
#defined well_placed/2. #defined well_worn/2. #defined zone/2.

#program inspect.

as_printed(Slot, Node, view(now(at(Run, 0)), voice(Slot, printed), parameter(Parameter))) :-
    run(Run), roaming(Slot), printed(Slot, ability, ability(_Via, _Rank, Ability, Parameter)),
    kind(Ability, keyword("enchant")), concerns(Ability, Node).
asked(final, View, Node) :- as_printed(_Slot, Node, View).


#program report.

suits(Slot) :- lands_on(Slot, Host), as_printed(Slot, Node, View), named(View, Node, Host).
suits(Slot) :-
    lands_on(Slot, Host), printed(Slot, artifact_type, Subtype), holder_type(Subtype, Type),
    printed(Host, type, Type), zone(Host, "battlefield").
suits(Slot) :- roaming(Slot), well_placed(_Run, Slot).
suits(Slot) :- roaming(Slot), well_worn(_Run, Slot).
