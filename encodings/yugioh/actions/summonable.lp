% Which monsters may be Summoned: the card's own conditions, and effects that forbid it.
%
% In:  would_summon(Object, Player, How)  How is each kind of Summon that it would be
% Out: forbidden_summon(Object, Player, How, ByCard)   and spared/3, barred/2 for options.lp

% A token, or a monster of a Deck that is not tracked, has no card yet.
object(tokens, token(Action)) :- weighed(_, Action, tokens, _).
is(token(Action), card(token(Action))) :- weighed(_, Action, tokens, _).

forbidden_summon(Object, Player, How, By) :-
    would_summon(Object, Player, How), binds(User, no_summon, Player),
    reaches(User, no_summon, Object),
    present(User, Rule, By, _), how(Rule, How) : how(Rule, some_kinds).
forbidden_summon(Card, Player, How, Other) :-
    would_summon(Card, Player, How), How != set, condition_of(Card, unique, _), named(Card, Name),
    named(Other, Name), zone(Other, face_up), controller(Other, Player), Other != Card.
forbidden_summon(Card, Player, special_summoned, Card) :-
    would_summon(Card, Player, special_summoned), condition_of(Card, once_summoned, _),
    named(Card, Name), used(summoned(Player, Name), _, _).

% By an effect.
summoner(User, Action, Player) :-
    weighed(User, Action, (special_summon; summon_with; tokens; normal_summon), Player),
    not how(Action, by_them).
summoner(User, Action, Player) :- concerns(User, Action, Player), how(Action, by_them).
summon_kind(Action, special_summoned) :- part(Action, _, (special_summon; summon_with; tokens)).
summon_kind(Action, normal_summoned) :- part(Action, _, normal_summon).
summon_kind(Action, How) :- how(Action, summon(How)).

candidate(User, Action, Card) :- summoner(User, Action, _), matches(User, Action, _, Card).
candidate(User, Action, token(Action)) :- weighed(User, Action, tokens, _).
would_summon(Object, Player, How) :-
    candidate(User, Action, Object), summoner(User, Action, Player), summon_kind(Action, How).
spared(User, Action, Object) :-
    candidate(User, Action, Object), summoner(User, Action, Player), summon_kind(Action, How),
    forbidden_summon(Object, Player, How, _).
barred(User, Action) :- weighed(User, Action, tokens, _), spared(User, Action, token(Action)).
deck_is_shut(User, Action) :-
    summoner(User, Action, Player), binds(Ban, no_summon, Player), present(Ban, Rule, _, _),
    how(Rule, sweeping), how(Rule, special_summoned) : how(Rule, some_kinds).

% A Ritual or Extra Deck monster comes back only if it was properly Summoned. So does one that
% "must first" be Summoned in some way, and one that "must" be never does.
plainly(User, Action, Card) :-
    matches(User, Action, special_summon, Card), not how(Action, summon(_)),
    not its_own_way(User, Card).
its_own_way(User, Card) :-
    way_in(Card, Rule, Selector), fits(Rule, Selector, Source), reader(User, Source, _).
way_in(Card, Rule, Selector) :-
    part(_, _, special_summon), condition_of(Card, _, Rule), against(Rule, Selector).
asks(Rule, Selector, cards) :- way_in(_, Rule, Selector).
reader(Rule, Card, Player) :- way_in(Card, Rule, _), controller(Card, Player).
points(Rule, self, Card) :- way_in(Card, Rule, _).

must_be_proper(Card) :-
    printed(Card, (ritual; extra_deck)), printed(Card, monster), zone(Card, (graveyard; banished)).
heeds_conditions(User, Action, Card) :-
    plainly(User, Action, Card), not how(Action, ignoring_conditions).
spared(User, Action, Card) :-
    matches(User, Action, special_summon, Card), must_be_proper(Card), not proper(Card).
spared(User, Action, Card) :-
    heeds_conditions(User, Action, Card), printed(Card, ritual), not proper(Card).
spared(User, Action, Card) :-
    heeds_conditions(User, Action, Card), condition_of(Card, first_summoned_so, _),
    not proper(Card).
spared(User, Action, Card) :-
    heeds_conditions(User, Action, Card), condition_of(Card, only_summoned_so, _).
spared(User, Action, Card) :-
    heeds_conditions(User, Action, Card), condition_of(Card, no_special_summon, Rule),
    zone(Card, Zone), how(Rule, (Zone; anywhere)).
spared(User, Action, Card) :-
    matches(User, Action, special_summon, Card), printed(Card, link),
    how(Action, (in_defense; in_face_down)).
spared(User, Action, Card) :-
    matches(User, Action, normal_summon, Card), condition_of(Card, no_normal_summon, _).

% Materials are taken on trust, but there must be enough cards where the effect takes them from.
barred(User, Action) :-
    weighed(User, Action, summon_with, Player), not how(Action, materials_in_deck),
    #count { Card : seconds(User, Action, Card), not paid(User, Card);
             link : how(Action, summon((link_summoned; ritual_summoned))) } < 2.
barred(User, Action) :-
    weighed(User, Action, summon_with, _), how(Action, with_self),
    not seconds(User, Action, Card) : points(User, self, Card).

lands_on(User, Action, Whose) :- summoner(User, Action, _), concerns(User, Action, Whose).
needs_zones(User, Action, Whose, Count) :-
    weighed(User, Action, tokens, _), lands_on(User, Action, Whose), worth(User, Action, Count).
needs_zones(User, Action, Whose, 1) :-
    weighed(User, Action, (special_summon; normal_summon), _), lands_on(User, Action, Whose).
needs_zones(User, Action, Whose, Least) :-
    weighed(User, Action, special_summon, _), lands_on(User, Action, Whose),
    chooses(Action, Least, _).
