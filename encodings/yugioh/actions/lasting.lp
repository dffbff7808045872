% What the actions do that change numbers, negate, deal damage, or leave something in force.

lasts_on(User, Action, Id) :-
    does(User, Action, (apply; disable; changes; sets; scales; take_control), _), serial(Id).
takes_serial :- lasts_on(_, _, _).

% A duration is counted in turns' ends, from the point of view of the effect's player.
becomes(expires(Id, Duration)) :-
    lasts_on(_, Action, Id), until(Action, Duration), not by_their_turn(Duration).
by_their_turn(Duration) :- until(_, Duration), Duration = (their_turn; their_next_turn).
skips_this_turn(User, Action) :-
    lasts_on(User, Action, _), until(Action, their_next_turn), sees(User, theirs, side(Other)),
    turn_player(Other).
becomes(expires(Id, end_of_turn(Other))) :-
    lasts_on(User, Action, Id), until(Action, Duration), by_their_turn(Duration),
    sees(User, theirs, side(Other)),
    not skips_this_turn(User, Action).
becomes(expires(Id, turn_after_next)) :- lasts_on(User, Action, Id), skips_this_turn(User, Action).

becomes(lasts(Id, Rule, Card, Player)) :-
    lasts_on(User, Action, Id), brings(Action, Rule), reader(User, Card, Player).
becomes(refers(Id, (bound; recalled), Card)) :-
    lasts_on(User, Action, Id), done_to(User, Action, apply, Card).
becomes(refers(Id, self, Card)) :-
    lasts_on(User, Action, Id), brings(Action, _), points(User, self, Card).
becomes(picked(Id, Index, Card)) :-
    lasts_on(User, Action, Id), brings(Action, Rule), kind(Rule, reacts), picked(User, Index, Card).
assumed(columns, Card) :-
    does(User, Action, apply, _), brings(Action, Rule), how(Rule, column), reader(User, Card, _),
    not column(Card, _).

becomes(disabled(Card, By, Id)) :- done_to(User, _, disable, Card), reader(User, By, _), serial(Id).

% "Becomes" is kept as the change that makes it so, which is right while nothing else applies.
alters(Card, Stat, Amount) :-
    done_to(User, Action, changes, Card), how(Action, stat(Stat)), worth(User, Action, Amount).
fixes(Card, Stat, Number) :-
    done_to(User, Action, sets, Card), how(Action, stat(Stat)), worth(User, Action, Number).
fixes(Card, Stat, (Number + 1) / 2) :-
    done_to(_, Action, scales, Card), how(Action, stat(Stat)), how(Action, half),
    stat(Card, Stat, Number).
fixes(Card, Stat, 2 * Number) :-
    done_to(_, Action, scales, Card), how(Action, stat(Stat)), how(Action, twice),
    stat(Card, Stat, Number).
alters(Card, Stat, Number - Now) :- fixes(Card, Stat, Number), stat(Card, Stat, Now).
becomes(change(Id, Card, Stat, Amount)) :- alters(Card, Stat, Amount), serial(Id).
becomes(mark(Card, fixed(Stat, Id))) :- fixes(Card, Stat, _), serial(Id).

% Life.
affects_player(User, Action, Whose) :-
    doing(User, Action), concerns(User, Action, Whose), not second(Action, _).
affects_player(User, Action, Whose) :-
    does(User, Action, (damage; gain_life; lose_life), _), seconds(User, Action, Card),
    controller(Card, Whose).
gains_life(Whose, Amount, Action) :-
    does(User, Action, gain_life, _), affects_player(User, Action, Whose),
    worth(User, Action, Amount).
happens(healed, player(Whose)) :-
    does(User, Action, gain_life, _), affects_player(User, Action, Whose).
gains_life(Whose, -Amount, Action) :-
    does(User, Action, lose_life, _), affects_player(User, Action, Whose),
    worth(User, Action, Amount).
hurts(Whose, Amount, by_effect) :-
    does(User, Action, damage, _), affects_player(User, Action, Whose), worth(User, Action, Amount).

% Negating. A negated activation gives back what "activate only" counts, and its oath.
becomes(countered(Lower, Verb, Link)) :-
    does(Link, _, Verb, _), Verb = (negate; negate_effect), answers(Link, Lower).
becomes(summon_negated(Monster)) :-
    does(Link, _, negate, _), refers(Link, that, Monster), zone(Monster, summoning).
ends(used(Key, Per, Use)) :-
    does(Link, _, negate, _), answers(Link, Lower), charged(Lower, Key, Per, Use).
expired(Id) :- does(Link, _, negate, _), answers(Link, Lower), sworn(Lower, Id).
withdrawn(Effect, That) :-
    does(Link, _, negate, _), answers(Link, Lower), follows_activation(Effect),
    met(Effect, _, That, _), refers(Lower, self, That) : That != none;
    not refers(Lower, self, _) : That = none.

attack_ends :- does(_, _, (negate_attack; end_battle), _).
% The effect that ends an attack still knows which monsters were in it.
becomes(refers(User, (Role; battling), Card)) :- doing(User, _), attack_ends, role(Card, Role).
becomes(phase(battle_end)) :- does(_, _, end_battle, _), not damage_step.
ends(phase(Phase)) :- does(_, _, end_battle, _), not damage_step, phase(Phase).
out_of_scope(battle_ends_late, Card) :-
    does(User, _, end_battle, _), damage_step, reader(User, Card, _).

out_of_scope(unread_action(Action), Card) :- does(User, Action, unread, _), reader(User, Card, _).
