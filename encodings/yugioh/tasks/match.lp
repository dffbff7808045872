% Rule 7: what has just happened is matched against the state that it left.

object(events, Object) :- event(_, Object, _).
is(player(Player), side(Player)) :- event(_, player(Player), _).
ends(event(Event, Object, Age)) :- event(Event, Object, Age).
ends(mark(player(Player), Word)) :- mark(player(Player), Word).
ends(mark(blank(Player, Zone), Word)) :- mark(blank(Player, Zone), Word).

% An effect that answers an activation as a fast effect needs no record of it.
waits_for(Effect, Event, Selector) :-
    awaits(Effect, Event, Selector), event(Event, _, _), effect(Effect, _, Kind),
    Kind = trigger : Event = activation.
waits_for(User, Event, Selector) :-
    present(User, Rule, _, _), awaits(Rule, Event, Selector), event(Event, _, _).
waits_for(Id, closing, Selector) :- event(closing, _, _), overdue(Id, Selector).
reader(Effect, Card, Player) :-
    waits_for(Effect, _, _), effect(Effect, Card, _), controller(Card, Player).
points(Effect, self, Card) :- waits_for(Effect, _, _), effect(Effect, Card, _).
asks(User, Selector, events) :- waits_for(User, _, Selector).
asks(Effect, Selector, cards) :- waits_for(Effect, activation, _), awaits_target(Effect, Selector).
targets_fit(Effect, effect_of(Link)) :-
    awaits_target(Effect, Selector), fits(Effect, Selector, Card), refers(Link, target, Card).
notices(User, Event, Object, Age) :-
    waits_for(User, Event, Selector), event(Event, Object, Age), fits(User, Selector, Object),
    targets_fit(User, Object) : awaits_target(User, _), Event = activation.

that(Object, Object) :- event(_, Object, _), zone(Object, _).
that(effect_of(Link), Card) :- event(_, effect_of(Link), _), refers(Link, self, Card).
has_card(Object) :- event(_, Object, _), zone(Object, _).
has_card(effect_of(Link)) :- event(_, effect_of(Link), _), refers(Link, self, _).
that(Object, none) :- event(_, Object, _), not has_card(Object).

% Rule 8: a trigger must be in its place when the event happens. One that comes there at the same
% time sees only what happens to itself. A card in the hand need not have been there.
just_came(Card) :- event(moved, Card, _), not zone(Card, hand).
in_place(Effect, Card) :- effect(Effect, Card, trigger), in_range(Effect), event(_, Card, _).
in_place(Effect, Object) :-
    effect(Effect, Card, trigger), works_from(Effect, Zone), is(Card, Zone), event(_, Object, _),
    not just_came(Card).
in_place(Effect, game) :-
    event(damage_end, _, _), effect(Effect, Card, trigger), role(Card, _), in_range(Effect).
becomes(met(Effect, Card, That, Age)) :-
    notices(Effect, _, Object, Age), effect(Effect, Card, Kind), that(Object, That),
    in_place(Effect, Object) : Kind = trigger.

% What happens outside a chain is done once the present link is over.
bond_is_off(User) :- present(User, Rule, Card, _), how(Rule, bond), negated(Card).
set_off(User, Rule, Object) :-
    notices(User, _, Object, _), active(User, Rule), not bond_is_off(User).
reaction_to(User, Rule, Object, reaction(Serial, User, all)) :-
    set_off(User, Rule, Object), not how(Rule, for_each), serial(Serial).
reaction_to(User, Rule, Object, reaction(Serial, User, Object)) :-
    set_off(User, Rule, Object), how(Rule, for_each), serial(Serial).
reacts(User, Id, Rule) :- reaction_to(User, Rule, _, Id).
takes_serial :- reacts(_, _, _).
becomes(reaction(Id, Rule, Card, Player); pending(Id); due(react)) :-
    reacts(User, Id, Rule), reader(User, Card, Player).
becomes(refers(Id, Word, Card)) :- reacts(User, Id, _), points(User, Word, Card).
becomes(refers(Id, that, That)) :- reaction_to(_, _, Object, Id), that(Object, That), That != none.
becomes(picked(Id, Index, Card)) :- reacts(User, Id, _), picked(User, Index, Card).
expired(User) :- reacts(User, _, Rule), how(Rule, once).
expired(Id) :-
    lasts(Id, Rule, _, _), how(Rule, bond),
    #count { Word : refers(Id, Word, _), Word = (self; bound) } < 2.
