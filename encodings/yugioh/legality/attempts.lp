% The attempts that a play could mean: one for each effect or procedure of its card.
%
% Out: attempt(Try, Deed, Card)  uses(Try, Effect)  paid(Try, Card)  aimed(Try, Card)
%      legal(Try)  viable(Try): legal but for the order of triggers
%      doubtful(Try, Why)       it cannot be judged

could_mean(Play, Effect) :-
    play(Play, activate, Card), effect(Effect, Card, _), numbered(Effect, Number, Option),
    Number = Named : names_effect(Play, Named); Option = Named : names_option(Play, Named).
uses(try(Play, Effect), Effect) :- could_mean(Play, Effect).
could_follow(Play, Rule) :-
    play(Play, special_summon, Card), condition_of(Card, procedure, Rule), not says(Play, link),
    not says(Play, xyz), not says(Play, synchro).
attempt(try(Play, Effect), activate, Card) :- play(Play, _, Card), could_mean(Play, Effect).
attempt(try(Play, Rule), special_summon, Card) :- play(Play, _, Card), could_follow(Play, Rule).
attempt(try(Play, none), Deed, Card) :-
    play(Play, Deed, Card), not could_mean(Play, _), not could_follow(Play, _).

reader(Try, Card, Player) :- attempt(Try, _, Card), controller(Card, Player).
points(Try, self, Card) :- attempt(Try, _, Card).
paid(try(Play, Way), Card) :- attempt(try(Play, Way), _, _), pay(Play, Card).
aimed(try(Play, Way), Card) :- attempt(try(Play, Way), _, _), target(Play, Card).
fault(try(Play, Way), Role, given_twice, Card) :-
    attempt(try(Play, Way), _, _), given_twice(Play, Role, Card).

% The last link, for those that answer it.
reader(Link, Card, Player) :- last_link(Link), link(Link, Card, _, Player).
object(effects, effect_of(Link)) :- last_link(Link).
being_activated(Link, Card) :-
    last_link(Link), mark(effect_of(Link), card_activation), refers(Link, self, Card).

% With its timing unread, nothing can be said of an effect. With a condition or a cost unread, it
% is still surely illegal at the wrong time. Other doubts count only where all else is in order.
doubtful(Try, unread_timing) :- uses(Try, Effect), unread_part(Effect, timing).
mistimed(Try) :-
    fault(Try, Reason, _, _), Reason != cost, Reason != target, Reason != nothing_to_do.
doubtful(Try, unread_activation) :-
    uses(Try, Effect), unread_part(Effect, activation), not mistimed(Try).
doubtful(Try, unread_activation) :-
    uses(Try, Effect), unread_part(Effect, activation), fault(Try, wrong_zone, not_in_its_zone, _),
    how(Effect, zone_unsure).
doubtful(Try, Why) :- unsure(Try, Why), not mistimed(Try).
excuses(Why, when_not_met) :- doubt(_, Why), Why != used_as_placed.
excuses(used_as_placed, (not_in_its_zone; when_not_met)) :- doubt(_, used_as_placed).
doubtful(Try, Why) :-
    doubt(Try, Why), excuses(Why, Fault) : fault(Try, Reason, Fault, _), Reason != nothing_to_do.
doubtful(Try, unread_effect) :-
    attempt(Try, activate, Card), not uses(Try, _), has_unread_text(Card).

faulty(Try) :- fault(Try, Reason, _, _), Reason != trigger_order.
viable(Try) :- attempt(Try, _, _), not faulty(Try), not doubtful(Try, _).
legal(Try) :- viable(Try), not fault(Try, trigger_order, _, _).
