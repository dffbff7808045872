% The first check of state-based actions (CR 704.5).
%
% In:  final/4  damage(Object, Amount)  chapter(Ability, Number)
%      concerns(Ability, Node)            what an enchant ability allows, or protection is from
%      spares(Ability, Node)              the attachments that a protection does not remove
%      replaces_dying(Ability, Node)      the permanents whose dying it may replace
%      forbids_attachment(Ability, Node)   the attachments that it makes illegal
% Out: action(Run, Object, Action, Rule)   graveyard, unattach, legend_rule, world_rule, role_rule,
%                                          cancel_counters or remove_damage
%      may_replace_dying(Run, Object, Source)  holder_type(Subtype, Type)

#program base.

% CR 301.5c, 301.6.
holder_type("Equipment", "Creature"; "Fortification", "Land").


#program inspect.

permanent(Run, Object) :- located(Run, "battlefield", Object), not status(Object, "entering").

attachment_view(Run, Object, Ability, view(World, ability_of(Object, Via), parameter(Parameter))) :-
    final_world(Run, World), final(Run, Object, ability, ability(Via, _Rank, Ability, Parameter)),
    concerns(Ability, _Node).
enchant(Run, Aura, Ability, View) :-
    attachment_view(Run, Aura, Ability, View), kind(Ability, keyword("enchant")),
    final(Run, Aura, attached_to, _Host).
protection(Run, Host, Ability, View) :-
    attachment_view(Run, Host, Ability, View), kind(Ability, keyword("protection")),
    final(Run, _Object, attached_to, Host).
asked(final, View, Node) :- enchant(_Run, _Aura, Ability, View), concerns(Ability, Node).
asked(final, View, Node) :- protection(_Run, _Host, Ability, View), concerns(Ability, Node).
asked(final, View, Node) :- protection(_Run, _Host, Ability, View), spares(Ability, Node).

% What the abilities of the permanents say of others. Dying is told only in the listed order.
declaring(Run, Object, Role, view(World, ability_of(Object, Via), none), Node) :-
    declares(Run, Ability, Role, Node), final_world(Run, World), permanent(Run, Object),
    final(Run, Object, ability, ability(Via, _Rank, Ability, _Parameter)).
declares(Run, Ability, exempt, Node) :- run(Run), exempts_legends(Ability, Node).
declares(Run, Ability, misplaced, Node) :- run(Run), forbids_attachment(Ability, Node).
declares(Run, Ability, may_not_die, Node) :- as_listed(Run), replaces_dying(Ability, Node).
asked(final, View, Node) :- declaring(_Run, _Object, _Role, View, Node).


#program report.

is(Run, Object, Type) :-
    permanent(Run, Object),
    final(Run, Object, (type; supertype; artifact_type; enchantment_type), Type).
has_keyword(Run, Object, Name) :-
    permanent(Run, Object), final(Run, Object, ability, ability(_Via, _Rank, Ability, _Parameter)),
    kind(Ability, keyword(Name)).

action(Run, Object, graveyard, "704.5f") :-
    is(Run, Object, "Creature"), final(Run, Object, toughness, Toughness), Toughness <= 0.

% CR 702.12b: indestructible.
lethal(Run, Object) :-
    is(Run, Object, "Creature"), marked_damage(Object, Damage),
    final(Run, Object, toughness, Toughness), 0 < Toughness <= Damage,
    not has_keyword(Run, Object, "indestructible").
action(Run, Object, graveyard, "704.5g") :- lethal(Run, Object), 0 = { umbra(Run, Object, _Aura) }.

% CR 702.89a: the Aura is destroyed instead. Among several, that is a choice.
umbra(Run, Object, Aura) :-
    lethal(Run, Object), attached(Aura, Object), is(Run, Aura, "Aura"),
    has_keyword(Run, Aura, ("umbra armor"; "totem armor")).
action(Run, Object, remove_damage, "702.89a") :- umbra(Run, Object, _Aura).
action(Run, Aura, graveyard, "702.89a") :-
    umbra(Run, Object, Aura), 1 = { umbra(Run, Object, _Other) },
    not has_keyword(Run, Aura, "indestructible").

action(Run, Object, cancel_counters, "704.5q") :-
    permanent(Run, Object), has(now(at(Run, 0)), Object, counter, "+1/+1"),
    has(now(at(Run, 0)), Object, counter, "-1/-1").

% CR 614.1a, 122.1h: what may replace a move to the graveyard is reported, and not applied.
dying(Run, Object) :- action(Run, Object, (graveyard; legend_rule; world_rule; role_rule), _Rule).
may_replace_dying(Run, Object, Source) :-
    dying(Run, Object), declaring(Run, Source, may_not_die, View, Node), named(View, Node, Object).
may_replace_dying(Run, Object, Object) :-
    dying(Run, Object), has(now(at(Run, 0)), Object, counter, "finality").

action(Run, Object, graveyard, "704.5i") :-
    is(Run, Object, "Planeswalker"), 0 = { counters(Run, Object, "loyalty", _Count) }.
action(Run, Object, graveyard, "704.5v") :-
    is(Run, Object, "Battle"), 0 = { counters(Run, Object, "defense", _Count) }.

exempt(Run, Object) :- declaring(Run, _Source, exempt, View, Node), named(View, Node, Object).
legend(Run, Player, Name, Object) :-
    not exempt(Run, Object),
    is(Run, Object, "Legendary"), final(Run, Object, name, Name),
    final(Run, Object, controller, Player).
action(Run, Object, legend_rule, "704.5j") :-
    legend(Run, Player, Name, Object), legend(Run, Player, Name, Other), Object != Other.

% CR 704.5k, 704.5y: only the newest stays.
competes(Run, world_rule, "704.5k", Object, Other) :-
    is(Run, Object, "World"), is(Run, Other, "World").
competes(Run, role_rule, "704.5y", Object, Other) :-
    is(Run, Object, "Role"), is(Run, Other, "Role"), attached(Object, Host), attached(Other, Host),
    final(Run, Object, controller, Player), final(Run, Other, controller, Player).
action(Run, Object, Action, Rule) :-
    competes(Run, Action, Rule, Object, Other), as_listed(Run), stamped(Object, Entry),
    stamped(Other, Later), listed(Entry, Place), listed(Later, Then), Place < Then.

% CR 704.5s: a Saga that has lost its chapter abilities stays.
chapter_of(Run, Object, Number) :-
    is(Run, Object, "Saga"), final(Run, Object, ability, ability(_Via, _Rank, Ability, _Parameter)),
    chapter(Ability, Number).
action(Run, Object, graveyard, "704.5s") :-
    chapter_of(Run, Object, _Number), counters(Run, Object, "lore", Lore),
    #false : chapter_of(Run, Object, Number), Number > Lore.

% CR 702.16c-d, 303.4d, 301.5c. CR 113.6: the protection of a card in a graveyard does nothing.
misplaced(Run, Object) :-
    final(Run, Object, attached_to, Host), protection(Run, Host, Ability, View),
    located(Run, "battlefield", Host),
    concerns(Ability, Node), named(View, Node, Object), #false : spares(Ability, Spared),
    named(View, Spared, Object).
misplaced(Run, Object) :- final(Run, Object, attached_to, Object).
misplaced(Run, Object) :- declaring(Run, _Source, misplaced, View, Node), named(View, Node, Object).

% CR 303.4, 702.5c: every enchant ability must allow the host, and with none, nothing is allowed.
allows(Run, Aura, Ability, View) :-
    enchant(Run, Aura, Ability, View), concerns(Ability, Node), final(Run, Aura, attached_to, Host),
    named(View, Node, Host).
well_placed(Run, Aura) :-
    is(Run, Aura, "Aura"), allows(Run, Aura, _Ability, _View), not misplaced(Run, Aura),
    allows(Run, Aura, Ability, View) : enchant(Run, Aura, Ability, View).

stray_aura(Run, Aura) :- is(Run, Aura, "Aura"), not well_placed(Run, Aura).

% CR 303.4d: one that is a creature first becomes unattached.
action(Run, Aura, unattach, "704.5p") :-
    well_placed(Run, Aura), is(Run, Aura, ("Creature"; "Battle")).

% CR 702.103f: a bestowed Aura falls off instead.
bestowed(Run, Aura) :-
    stray_aura(Run, Aura), attached(Aura, _Host),
    printed(Aura, ability, ability(_Via, _Rank, Ability, _Parameter)),
    kind(Ability, keyword("bestow")).
action(Run, Aura, unattach, "702.103f") :- bestowed(Run, Aura).
action(Run, Aura, graveyard, "704.5m") :- stray_aura(Run, Aura), not bestowed(Run, Aura).

% CR 301.5c, 301.6.
worn(Run, Object) :-
    is(Run, Object, Subtype), holder_type(Subtype, _Type), final(Run, Object, attached_to, _Host).
worn(Run, Object) :- is(Run, Object, Subtype), holder_type(Subtype, _Type), host_left(Object).
well_worn(Run, Object) :-
    is(Run, Object, Subtype), holder_type(Subtype, Type), final(Run, Object, attached_to, Host),
    is(Run, Host, Type), not misplaced(Run, Object).
action(Run, Object, unattach, "704.5n") :- worn(Run, Object), not well_worn(Run, Object).
action(Run, Object, unattach, "704.5p") :-
    well_worn(Run, Object), is(Run, Object, ("Creature"; "Battle")).
action(Run, Object, unattach, "704.5p") :-
    permanent(Run, Object), final(Run, Object, attached_to, _Host), not is(Run, Object, "Aura"),
    not worn(Run, Object).
