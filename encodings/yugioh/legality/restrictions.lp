% What forbids an activation, and how often one may be made.
%
% Out: fault/4, as in timing.lp;  counts_as(Try, Effect, Key, Per)
%      is(effect_of(Try), Word)  the activation, as other cards see it

object(effects, effect_of(Try)) :- uses(Try, _).
is(effect_of(Try), Word) :-
    activating(Try, Card, _, _), not plays_the_card(Try, Card), is(Card, Word).
is(effect_of(Try), Word) :- plays_the_card(Try, Card), printed(Card, Word), Word != monster.
is(effect_of(Try), (card_activation; field; face_up; card(Card); side(Player))) :-
    plays_the_card(Try, Card), controller(Card, Player).
is(effect_of(Try), spell) :- plays_the_card(Try, Card), monster(Card).
is(effect_of(Try), was_set) :- plays_the_card(Try, Card), zone(Card, set).
is(effect_of(Try), trait(column, Column)) :-
    plays_the_card(Try, Card), column(Card, Column), zone(Card, set).
is(effect_of(try(Play, Effect)), trait(column, Column)) :-
    uses(try(Play, Effect), Effect), in_column(Play, Column).
is(effect_of(Try), includes(Word)) :- uses(Try, Effect), includes(Effect, Word).
is(effect_of(Try), includes(Word)) :-
    uses(Try, Effect), includes_from(Effect, Word, Reference, Zone), names(Try, Reference, Card),
    zone(Card, Zone).
is(effect_of(Try), one_target) :-
    noted(one_target), uses(Try, _), #count { Card : aimed(Try, Card) } = 1.
names(Try, (self; source), Card) :- includes_from(_, _, _, _), attempt(Try, _, Card).
names(Try, target, Card) :- includes_from(_, _, _, _), aimed(Try, Card).
names(Try, that, Card) :- includes_from(_, _, _, _), uses(Try, Effect), occasion(Effect, _, Card).

fault(Try, forbidden, forbidden_by, By) :-
    uses(Try, _), reader(Try, _, Player), binds(User, forbids, Player),
    opposes(User, effect_of(Try)),
    reader(User, By, _).
fault(Try, forbidden, forbidden_by, By) :-
    activating(Try, Card, _, _), applies(User, no_activating, Card), reader(User, By, _).
fault(Try, forbidden, only_one, Other) :-
    plays_the_card(Try, Card), condition_of(Card, unique, _), not monster(Card), named(Card, Name),
    named(Other, Name), zone(Other, face_up), controller(Card, Player), controller(Other, Player).

% "Cannot activate in response."
asks(Link, Selector, effects) :-
    last_link(Link), link(Link, _, Effect, _), unanswerable(Effect, Selector).
fault(Try, forbidden, cannot_respond, Card) :-
    last_link(Link), link(Link, Card, Effect, _), unanswerable(Effect, Selector),
    fits(Link, Selector, effect_of(Try)), uses(Try, _), not in_order(Try).

% An oath is for the whole turn, so it cannot be sworn once it has been broken.
swears(Try, Rule, Kind) :- uses(Try, Effect), oath(Effect, Rule), kind(Rule, Kind).
asks(Try, Selector, records) :- swears(Try, Rule, _), covers(Rule, Selector).
has_done(Try, Rule, Record) :-
    swears(Try, Rule, _), covers(Rule, Selector), fits(Try, Selector, Record), record(Record).
fault(Try, forbidden, oath_broken, Rule) :-
    swears(Try, Rule, no_summon), has_done(Try, Rule, Record), mark(Record, a_summon),
    reader(Try, _, Player), mark(Record, by(side(Player))),
    1 <= #count { How : how(Rule, How), mark(Record, How); any : not how(Rule, some_kinds) }.
fault(Try, forbidden, oath_broken, Rule) :-
    swears(Try, Rule, no_summon), how(Rule, set), how(Rule, sweeping), reader(Try, _, Player),
    normal_summoned(Player).
fault(Try, forbidden, oath_broken, Rule) :-
    swears(Try, Rule, (no_attack; no_direct_attack)), has_done(Try, Rule, Record),
    mark(Record, an_attack),
    mark(Record, direct) : kind(Rule, no_direct_attack).
fault(Try, forbidden, oath_broken, Rule) :-
    swears(Try, Rule, no_battle_phase), own_turn(Try), 1 <= #count { 1 : is_now((battle; main2)) }.

asks(Try, Selector, records) :- swears(Try, Rule, forbids), against(Rule, Selector).
fault(Try, forbidden, oath_broken, Rule) :-
    swears(Try, Rule, forbids), against(Rule, Selector), fits(Try, Selector, Record),
    mark(Record, an_activation),
    reader(Try, _, Player), mark(Record, side(Player)).

% A limit by name is the player's; one by copy is the card's, until it leaves or is turned over.
counts_as(Try, name(Player, Name, Group), Count, Per, Group) :-
    activating(Try, Card, Effect, _), limit(Effect, group(Group), Count, Per), named(Card, Name),
    controller(Card, Player).
counts_as(Try, copy(Card, Number), Count, Per, copy) :-
    activating(Try, Card, Effect, _), limit(Effect, copy, Count, Per), numbered(Effect, Number, _).
counts_as(Try, copy(Card, Number), 1, phase, copy) :-
    activating(Try, Card, Effect, phase), numbered(Effect, Number, _).
fault(Try, used_up, limit_reached, reached(Count, Per, Key)) :-
    counts_as(Try, Key, Count, Per, _), Count <= #count { Use : used(Key, Per, Use) }.
