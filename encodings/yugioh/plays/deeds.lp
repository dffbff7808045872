% Summoning, Setting and declaring an attack (rules 2 and 3).

made(Deed, Card) :- makes(Try), attempt(Try, Deed, Card).

% Rule 7: Tributes and materials are a moment of their own, before the Summon or Set.
material(Card, Monster, tribute_summoned, graveyard) :-
    makes(Try), normal(Try, Monster), paid(Try, Card).
material(Card, Monster, How, graveyard) :-
    makes(Try), special(Try, Monster, Kind), Kind != xyz, made_with(Kind, How), paid(Try, Card).
material(Card, Monster, xyz_summoned, material) :-
    makes(Try), special(Try, Monster, xyz), paid(Try, Card).
enters(Card, Player) :- material(Card, Monster, _, material), controller(Monster, Player).
sends(Card, graveyard) :- makes(Try), on_trust(Try, _), paid(Try, Card).
assumed(procedure, Card) :- makes(Try), on_trust(Try, Card), has_unread_way(Card).
assumed(materials, Card) :- makes(Try), by_procedure(Try, Card, _), paid(Try, _).
passing(Object) :- arrives(Object, _), not made(set, Object).

doing(Try, Action) :- makes(Try), weighs(Try, Action).
acts(Try, Action, Card) :- doing(Try, Action), Action = (_, cost(1)), paid(Try, Card).
takes_blanks(Try, Action, Blank, Least) :-
    doing(Try, Action), pays_count(Try, 0), bounds(Try, Action, Least, _),
    supply(Try, Action, Blank, _).
becomes(used(procedure(Player, Name), turn, 1)) :-
    makes(Try), by_procedure(Try, Card, Rule), how(Rule, once), named(Card, Name),
    controller(Card, Player).

becomes(normal_summoned(Player)) :-
    makes(Try), normal(Try, Card), controller(Card, Player), not is_extra(Try).
becomes(extra_summoned(Player)) :- makes(Try), is_extra(Try), reader(Try, _, Player).

% Rule 2: the monster is not yet on the field.
summons(Card, Player) :- made((summon; special_summon), Card), controller(Card, Player).
summoned_as(Card, How) :- makes(Try), tries_summon(Try, Card, How).
gets(Card, by_procedure) :- made(special_summon, Card).
sends(Card, summoning) :- summons(Card, _), not zone(Card, set).
turns(Card, summoning) :- summons(Card, _), zone(Card, set).
becomes(mark(Card, flipping)) :- summons(Card, _), zone(Card, set).
% A Flip Summon takes the place of the Summon that first brought the monster.
ends(mark(Card, Word)) :- summons(Card, _), mark(Card, Word), Word != summoned_or_set.
goes_to_defense(Card) :- makes(Try), by_procedure(Try, Card, Rule), how(Rule, in_defense).
goes_to_defense(Card) :- made(special_summon, Card), says(0, defense), not printed(Card, link).
opens(summon_negation) :- summons(_, _).

sends(Card, set) :- made(set, Card).
becomes(mark(Card, set_this_turn)) :- made(set, Card).
goes_to_defense(Card) :- made(set, Card), monster(Card).
gets(Card, summoned_or_set) :- made(set, Card), monster(Card).
happens(set, Card) :- made(set, Card).
new_field_card(Card, Player) :-
    made(set, Card), printed(Card, field_card), controller(Card, Player).
becomes(column(Card, Column)) :- made(_, Card), in_column(0, Column).

% Rule 11: a replay goes on with the same attack, so nothing is declared. Any other attack gives
% the replay up.
attacks_now(Card, Target) :- makes(Try), attacking(Try, Card), aimed(Try, Target).
attacks_now(Card, none) :- makes(Try), attacking(Try, Card), not aimed(Try, _).
declares(Card) :- makes(Try), attacking(Try, Card), not is_replay(Try).
attack_ends :- attacks_now(_, _).
ends(may_replay(Card)) :- attacks_now(_, _), may_replay(Card).
becomes(attacker(Card); role(Card, attacker); has_attacked(Card, Target)) :-
    attacks_now(Card, Target).
becomes(attack_target(Target); role(Target, defender)) :- attacks_now(_, Target), Target != none.
ends(mark(Card, direct)) :- attacks_now(Card, _).
becomes(mark(Card, direct)) :- attacks_now(Card, none).
happens(attack, Card) :- declares(Card).
happens(attacked, Target) :- attacks_now(_, Target), Target != none.
gets(Card, attacked) :- declares(Card).
recorded(Card, an_attack) :- declares(Card).
record_word(Record, direct) :- records(Card, Record, an_attack), attacks_now(Card, none).
becomes(attacks(Card, Before + 1)) :-
    declares(Card), Before = #max { 0; Count : attacks(Card, Count) }.
ends(attacks(Card, Count)) :- declares(Card), attacks(Card, Count).

% What was for one battle is over by the next, even if that attack never reached the Damage Step.
ends(used(Key, battle, Use)) :- declares(_), used(Key, battle, Use).
expired(Id) :- declares(_), expires(Id, (damage_step; damage_calculation)).

% Rule 3.
answerable(Deed) :- made(Deed, _), Deed = (set; attack).
new_moment :- answerable(_).
opens(response) :- answerable(_).
next(check_triggers) :- answerable(_).
becomes(follows(Deed)) :- answerable(Deed).
