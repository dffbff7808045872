% An activation's cost and targets, and whether it could do anything.
%
% In:  paid(Try, Card)  aimed(Try, Card)
% Out: takes(Try, Action, Card)  which cost or target each card is for;  fault/4, as in timing.lp
%      choice(Try, Role, Action, Least, Most), choice_of(Try, Action, Card)  what may be given

slot(Try, (Effect, Part), Role) :- uses(Try, Effect), part((Effect, Part), Role, _), Role != action.
weighs(Try, Action) :- slot(Try, Action, _).
being_activated(Try, Card) :- plays_the_card(Try, Card).
given(Try, cost, Card) :- uses(Try, _), paid(Try, Card).
given(Try, target, Card) :- uses(Try, _), aimed(Try, Card).

% A card that is paid may then be the target where it has gone, but there had to be another.
object(sent, sent(Card)) :- part((_, target(_)), _, _), paid(_, Card).
is(sent(Card), (Word; graveyard; card(Card); side(Player))) :-
    object(sent, sent(Card)), printed(Card, Word), first_holder(Card, Player).
asks(Try, Selector, sent) :- slot(Try, Action, target), selects(Action, Selector), paid(Try, _).
spends(Try, Card) :-
    given(Try, cost, Card), slot(Try, Action, cost), chooses(Action, _, _),
    not part(Action, _, reveal).
spends(Try, Card) :-
    slot(Try, Action, cost), not chooses(Action, _, _), option(Try, Action, Card),
    takes_away(Action).
takes_away(Action) :- part(Action, cost, Verb), Verb != reveal, Verb != remove_counters.

% Rule 11: a beaten monster cannot be targeted.
protected(Try, Card) :- uses(Try, _), mark(Card, beaten).
protected(Try, Card) :- applies(User, untargetable, Card), opposes(User, effect_of(Try)).
open_to(Try, Action, Card) :- slot(Try, Action, cost), option(Try, Action, Card).
open_to(Try, Action, Card) :-
    slot(Try, Action, target), option(Try, Action, Card), not spends(Try, Card),
    not protected(Try, Card).
may_take(Try, Action, Card) :- open_to(Try, Action, Card).
may_take(Try, Action, Card) :-
    open_to(Try, Action, _), slot(Try, Action, target), selects(Action, Selector),
    spends(Try, Card),
    fits(Try, Selector, sent(Card)), slot(Try, Cost, cost), option(Try, Cost, Card),
    part(Cost, _, (send; discard; tribute; detach)), not misses_graveyard(Card).

% With two choices, a card that suits both goes to the first that still has room for it.
automatic(Try, Card) :-
    slot(Try, Action, cost), not chooses(Action, _, _), option(Try, Action, Card).
suits(Try, Role, Action, Card) :-
    given(Try, Role, Card), slot(Try, Action, Role), chooses(Action, _, _),
    may_take(Try, Action, Card),
    not automatic(Try, Card) : Role = cost.
suits_both(Try, First, Second, Card) :-
    suits(Try, Role, First, Card), suits(Try, Role, Second, Card), First < Second.
too_many_for(Try, First, Card) :-
    suits_both(Try, First, _, Card), bounds(Try, First, _, Most),
    Most <= #count { Other : suits(Try, _, First, Other), not suits_both(Try, First, _, Other);
                     Other : suits_both(Try, First, _, Other), Other < Card }.
passed_over(Try, First, Card) :- too_many_for(Try, First, Card).
passed_over(Try, Second, Card) :-
    suits_both(Try, First, Second, Card), not too_many_for(Try, First, Card).
takes(Try, Action, Card) :- suits(Try, _, Action, Card), not passed_over(Try, Action, Card).
takes(Try, Action, Card) :-
    slot(Try, Action, _), not chooses(Action, _, _), open_to(Try, Action, Card).

taken(Try, Role, Action, Count, Least, Most) :-
    slot(Try, Action, Role), bounds(Try, Action, Least, Most),
    Count = #count { Card : takes(Try, Action, Card) }.
made_up(Try, Action, Blank, Least - Count) :-
    taken(Try, cost, Action, Count, Least, _), Count < Least, supply(Try, Action, Blank, Blanks),
    Blanks >= Least - Count, Blank <= Other : supply(Try, Action, Other, _).

placed_in(Try, Role, Card) :- slot(Try, Action, Role), takes(Try, Action, Card).
milled(Try, Action, Card) :-
    slot(Try, Action, cost), part(Action, _, (send_top; banish_top)), paid(Try, Card),
    zone(Card, deck),
    concerns(Try, Action, Whose), controller(Card, Whose).
placed_in(Try, cost, Card) :- milled(Try, _, Card).
fault(Try, cost, too_many_paid, Action) :-
    milled(Try, Action, _), worth(Try, Action, Count),
    #count { Card : milled(Try, Action, Card) } > Count.
fault(Try, cost, cannot_pay_with, Card) :- given(Try, cost, Card), not placed_in(Try, cost, Card).
fault(Try, cost, too_few_paid, Action) :-
    taken(Try, cost, Action, Count, Least, _), Count < Least, not made_up(Try, Action, _, _),
    able(Try, Action).
fault(Try, cost, too_many_paid, Action) :- taken(Try, cost, Action, Count, _, Most), Count > Most.
fault(Try, cost, cannot_be_paid, Action) :- slot(Try, Action, cost), not able(Try, Action).

% Rule 8: a mandatory trigger needs no legal target and no useful action.
is_forced(Try) :- uses(Try, Effect), how(Effect, mandatory).
has_targets(Try, Action) :-
    slot(Try, Action, target), not chooses(Action, _, _), open_to(Try, Action, _).
has_targets(Try, Action) :-
    slot(Try, Action, target), bounds(Try, Action, Least, Most), Least <= Most,
    Least <= #count { Card : open_to(Try, Action, Card) }.
fault(Try, target, not_a_legal_target, Card) :-
    given(Try, target, Card), not placed_in(Try, target, Card).
fault(Try, target, nothing_to_target, Action) :-
    slot(Try, Action, target), not has_targets(Try, Action), not is_forced(Try).
fault(Try, target, target_left_out, Action) :-
    taken(Try, target, Action, Count, Least, _), Count < Least, has_targets(Try, Action).
fault(Try, target, too_many_targets, Action) :-
    taken(Try, target, Action, Count, _, Most), Count > Most.
fault(Try, target, target_left_out, Action) :-
    slot(Try, Action, target), second(Action, _), aimed(Try, _),
    not seconds(Try, Action, Card) : aimed(Try, Card).
fault(Try, Role, same_name, Card) :-
    slot(Try, Action, Role), how(Action, different_names), takes(Try, Action, Card),
    takes(Try, Action, Other),
    named(Card, Name), named(Other, Name), Card < Other.

% What it must be able to do. A target must be one that it can act on.
needed(Try, (Effect, Index)) :-
    uses(Try, Effect), how((Effect, Index), required), not is_forced(Try).
weighs(Try, Action) :- needed(Try, Action).
points(Try, (target; target(1); target(2)), Card) :- aimed(Try, Card).
points(Try, (target; target(1); target(2)), Card) :-
    uses(Try, Effect), how((Effect, target(_)), aims_at(Word)), not aimed(Try, _),
    named_by(Try, Word, Card).
named_by(Try, that, That) :- uses(Try, Effect), occasion(Effect, _, That).
named_by(Try, Role, Card) :- uses(Try, _), how(_, aims_at(Role)), role(Card, Role).
named_by(Try, battling, Card) :- uses(Try, _), how(_, aims_at(battling)), role(Card, _).
named_by(Try, self, Card) :- how(_, aims_at(self)), attempt(Try, _, Card).
points(Try, (paid; spent), Card) :- paid(Try, Card).
spared(Try, (Effect, Index), Card) :-
    needed(Try, (Effect, Index)), matches(Try, (Effect, Index), _, Card), paid(Try, Card),
    not aimed(Try, Card),
    not part((Effect, _), cost, reveal).
spared(Try, (Effect, Index), Card) :-
    needed(Try, (Effect, Index)), matches(Try, (Effect, Index), _, Card), attempt(Try, _, Card),
    how(Effect, pays_itself).
room(Try, Player, Free + Freed) :-
    needed(Try, _), free_monster_zones(Player, Free),
    Freed = #count { Card : spends(Try, Card), fills_monster_zone(Card, Player) }.
needs_zones(Try, Action, Whose, 2) :-
    needed(Try, Action), needs_zones(Try, Action, Whose, 1), needed(Try, Earlier), Earlier < Action,
    needs_zones(Try, Earlier, Whose, 1).
makes_room(Try, (Effect, Index)) :-
    needed(Try, (Effect, Index)), part((Effect, Earlier), action, Verb), Earlier < Index,
    Verb = (destroy; send; tribute; banish; to_hand; to_deck; attach; unread).
can_counter(Try, link) :-
    answers_link(Try), last_link(Link), not mark(effect_of(Link), unnegatable).
can_counter(Try, summon) :- answers_summon(Try, _).

aims_at_paid(Try) :- aimed(Try, Card), spends(Try, Card).
idle(Try, Action) :- needed(Try, Action), not able(Try, Action), not aims_at_paid(Try).
fault(Try, target, cannot_be_acted_on, Card) :-
    needed(Try, Action), how(Action, on_targets), aimed(Try, Card), spared(Try, Action, Card),
    not spends(Try, Card).
fault(Try, nothing_to_do, could_do_nothing, Action) :- idle(Try, Action).
fault(Try, forbidden, forbidden_by, By) :-
    idle(Try, Action), candidate(Try, Action, Object), summoner(Try, Action, Player),
    forbidden_summon(Object, Player, _, By), uses(Try, Effect), not how(Effect, may_do_more).
fault(Try, nothing_to_do, no_damage_to_stop, none) :-
    uses(Try, Effect), how(Effect, needs_damage), reader(Try, _, Player),
    not inflicts(_, Player, _).
unsure(Try, may_do_more) :- idle(Try, _), uses(Try, Effect), how(Effect, may_do_more).
% What follows its player's attack, such as a second one, may need the attacker.
unsure(Try, attacker_gone) :-
    uses(Try, Effect), awaits(Effect, damage_end, _), part((Effect, 1), action, unread),
    reader(Try, Card, Player), turn_player(Player),
    role(Attacker, attacker), Attacker != Card, not on_field(Attacker).

% For the plays that are offered.
choice(Try, Role, Action, Least, Most) :- slot(Try, Action, Role), bounds(Try, Action, Least, Most).
choice_of(Try, Action, Card) :- choice(Try, _, Action, _, _), may_take(Try, Action, Card).
may_give_fewer(Try, Action) :- choice(Try, cost, Action, _, _), supply(Try, Action, _, _).
