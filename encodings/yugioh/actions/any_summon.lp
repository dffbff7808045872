% What every Summon has in common, whether a play or an effect makes it.
%
% In:  summons(Card, Player)  summoned_as(Card, How)  material(Card, Monster, How, Zone)
%      may_be_material(Card, Monster, How)
% Out: unfit(Card, Monster, How, ByCard)

gets(Card, How) :- summoned_as(Card, How).
gets(Card, summoned_or_set) :- summoned_as(Card, normal_summoned).
gets(Card, (this_turn; by(side(Player)))) :- summons(Card, Player).
becomes(mark(Card, summoned_this_turn)) :- summons(Card, _), zone(Card, _).
becomes(used(summoned(Player, Name), turn, 1)) :-
    summons(Card, Player), summoned_as(Card, special_summoned),
    condition_of(Card, once_summoned, _),
    named(Card, Name).

unfit(Card, Monster, How, By) :-
    may_be_material(Card, Monster, How), How != tribute_summoned, applies(User, no_material, Card),
    opposes(User, Monster), present(User, Rule, By, _), how(Rule, How) : how(Rule, some_kinds).
unfit(Card, Monster, How, By) :-
    may_be_material(Card, Monster, How), How = (tribute_summoned; ritual_summoned),
    applies(User, no_tribute, Card), reader(User, By, _).
unfit(Card, Monster, tribute_summoned, By) :-
    may_be_material(Card, Monster, tribute_summoned), applies(User, no_tribute_summon, Card),
    reader(User, By, _).
unfit(Token, Monster, xyz_summoned, Token) :-
    may_be_material(Token, Monster, xyz_summoned), made(Token, _, _).

sends(Card, Zone) :- material(Card, _, _, Zone).
attaches(Card, Monster) :- material(Card, Monster, _, material).
takes_over(Monster, Card) :- material(Card, Monster, _, material).
gets(Card, (as_material; material_for(How))) :- material(Card, _, How, _).
gets(Card, tributed) :- material(Card, _, (tribute_summoned; ritual_summoned), _).
caused(Card, Monster, Player) :- material(Card, Monster, _, _), summons(Monster, Player).
gets(Monster, made_with(Word)) :-
    material(Card, Monster, _, _), noted(made_with(Word)), is(Card, Word).
becomes(tally(Monster, materials_used, Count)) :-
    noted(materials_used), summons(Monster, _),
    Count = #count { Card : material(Card, Monster, _, _) }.

% What a material hands on to its monster.
leaves_to(Rule, Card, Monster) :- material(Card, Monster, _, _), condition_of(Card, bequest, Rule).
reader(Rule, Card, Player) :- leaves_to(Rule, Card, Monster), summons(Monster, Player).
asks(Rule, Selector, cards) :- leaves_to(Rule, _, _), covers(Rule, Selector).
inherits(gift(Serial, Gift), Gift, Monster, Player) :-
    leaves_to(Rule, _, Monster), covers(Rule, Selector), fits(Rule, Selector, Monster),
    brings((Rule, 1), Gift), summons(Monster, Player), serial(Serial).
takes_serial :- inherits(_, _, _, _).
becomes(lasts(Id, Gift, Monster, Player); refers(Id, bound, Monster)) :-
    inherits(Id, Gift, Monster, Player).
