% Keeps to attachments that could have been made, and that stay (CR 303.4c, 301.5c).
%
% In:  attached(Slot, Host)  concerns(Ability, Node)  final_world(main, World)  aim_layer(Layer)

#program ask_hosts.

% The host suits it as printed, and also once types have changed.
must_suit(now(at(main, 0))).
must_suit(World) :- final_world(main, World), aim_layer(Layer), Layer >= "4".

enchants(Slot, Node, view(World, ability_of(Slot, printed), parameter(Parameter))) :-
    must_suit(World), seeks_host(Slot),
    printed(Slot, ability, ability(_Via, _Rank, Ability, Parameter)),
    kind(Ability, keyword("enchant")), concerns(Ability, Node).
asked(hosts, View, Node) :- enchants(_Slot, Node, View).


#program check_hosts.

:- enchants(Slot, Node, View), attached(Slot, Host), not named(View, Node, Host).
:-
    attached(Slot, Host), slot(Slot), not printed(Slot, enchantment_type, "Aura"),
    must_suit(World), stored_in(World, type, Store), not has(Store, Host, type, "Creature").
:- attached(Slot, _Host), slot(Slot), final(main, Slot, type, "Creature").
:-
    seeks_host(Slot), status(Slot, "attached"),
    printed(Slot, (artifact_type; enchantment_type), Subtype), Subtype = ("Aura"; "Equipment"),
    0 = {
        final(main, Slot, artifact_type, Subtype); final(main, Slot, enchantment_type, Subtype) }.
