% From what a step does to what becomes and ends.
%
% In:  sends(Object, Zone)     a card is to change zone; so are batch(Blank, Count) blank ones
%      turns(Card, Zone)       it is turned over, or its Summon goes on, and is the same card
%      enters(Card, Player)    it comes to that side of the field
%      changes_side(Card, Player)  takes_effect(Card)  gains_life(Player, Amount, Why)
%      takes_serial            something is named by the present serial
% Out: lands(Object, Zone)     moves(Card, Zone): it is then a new card (rule 6)

% What goes with a card that leaves. Xyz Materials pass to an Xyz Monster Summoned on top of theirs.
sends(Material, graveyard) :-
    attached(Material, Host), sends(Host, _), not takes_over(_, Host), not attaches(Material, _).
attaches(Material, Host) :- attached(Material, Old), takes_over(Host, Old).
loses_its_monster(Card) :- equips(Card, Host), leaves_or_hides(Host).
leaves_or_hides(Card) :- sends(Card, _).
leaves_or_hides(Card) :- turns(Card, set).
sends(Card, graveyard) :- loses_its_monster(Card), not acts(_, _, Card).
gets(Card, destroyed) :- loses_its_monster(Card).

gets(Card, host_destroyed) :- equips(Card, Host), sends(Host, _), gets(Host, destroyed).
gets(Card, host_buried) :- equips(Card, Host), lands(Host, graveyard).

% "The first time each turn": a card that is protected in two such ways uses both up.
spared_again(Own, Card, Used + 1) :-
    would_be_destroyed(Own, Card), active(Own, Rule), amount(Rule, exactly(Times)),
    Used = #count { Use : used(copy(Card, Own), turn, Use) }, Used < Times.
is_spared(Card) :- spared_again(_, Card, _).
becomes(used(copy(Card, Own), turn, Use)) :- spared_again(Own, Card, Use).

% Where it really goes.
banished_instead(Object, graveyard) :- applies(_, banished_instead, Object).
banished_instead(Card, (graveyard; hand; deck; extra)) :-
    applies(_, banished_on_leaving, Card), on_field(Card).
diverted(Card, graveyard, extra) :- printed(Card, pendulum), on_field(Card).
diverted(Card, (hand; deck), extra) :- printed(Card, extra_deck).
diverted(Card, (graveyard; hand; deck; extra; banished; material), gone) :- made(Card, _, _).
lands(Object, banished) :-
    sends(Object, Zone), banished_instead(Object, Zone), not made(Object, _, _).
lands(Object, Other) :-
    sends(Object, Zone), diverted(Object, Zone, Other),
    Other = gone : banished_instead(Object, Zone).
lands(Object, Zone) :-
    sends(Object, Zone), not banished_instead(Object, Zone), not diverted(Object, Zone, _).
gets(Card, face_up) :- sends(Card, graveyard), lands(Card, extra).

moves(Card, Zone) :- lands(Card, Zone), zone(Card, _).
goes(Card, Zone) :- moves(Card, Zone).
goes(Card, Zone) :- turns(Card, Zone).
becomes(zone(Card, Zone)) :- goes(Card, Zone).
ends(zone(Card, Zone)) :- zone(Card, Zone), goes(Card, _).

% Rule 6: off the field a card is its first holder's. A material is with its monster.
owner(Token, Player) :- made(Token, _, Player).
passes_to(Card, Player) :- moves(Card, _), first_holder(Card, Player), not enters(Card, _).
passes_to(Token, Player) :- moves(Token, _), owner(Token, Player).
passes_to(Card, Player) :- enters(Card, Player).
passes_to(Card, Player) :- changes_side(Card, Player).
passes_to(Material, Player) :- attached(Material, Host), changes_side(Host, Player).
becomes(controller(Card, Player)) :- passes_to(Card, Player).
ends(controller(Card, Player)) :- controller(Card, Player), passes_to(Card, _).

becomes(attached(Material, Host)) :- attaches(Material, Host).
ends(attached(Material, Host)) :- attached(Material, Host), moves(Material, _).
ends(attached(Material, Host)) :- attached(Material, Host), attaches(Material, _).

% Rule 6: nothing that was true of a card follows it into another zone. An effect keeps track of
% the cards that it moves itself.
ends(mark(Card, Word)) :- mark(Card, Word), moves(Card, _).
ends(form(Card, Form)) :- form(Card, Form), moves(Card, _).
ends(equips(Card, Host)) :- equips(Card, Host), moves(Card, _).
ends(order(Card, Place)) :- order(Card, Place), moves(Card, _).
ends(lent(Card, Player, Id)) :- lent(Card, Player, Id), moves(Card, _).
ends(away(Card, Player, Zone, Position)) :- away(Card, Player, Zone, Position), moves(Card, _).
ends(column(Card, Column)) :- column(Card, Column), moves(Card, (set; face_up; summoning)).
ends(proper(Card)) :- proper(Card), moves(Card, (hand; deck; extra)).
ends(refers(User, Word, Card)) :-
    refers(User, Word, Card), moves(Card, _), Word != recalled, Word != spent,
    not acts(User, _, Card).

% And these end as well when it is turned face-down.
lapses(Card) :- moves(Card, _).
lapses(Card) :- turns(Card, set).
ends(disabled(Card, By, Id)) :- disabled(Card, By, Id), lapses(Card).
ends(in_force(Card, Age)) :- in_force(Card, Age), lapses(Card).
ends(change(Id, Card, Stat, Amount)) :- change(Id, Card, Stat, Amount), lapses(Card).
ends(tally(Card, Stat, Count)) :- tally(Card, Stat, Count), lapses(Card).
ends(attacks(Card, Count)) :- attacks(Card, Count), moves(Card, _).
ends(refers(Id, bound, Card)) :- refers(Id, bound, Card), turns(Card, set).
ends(used(copy(Card, Effect), Per, Use)) :- used(copy(Card, Effect), Per, Use), lapses(Card).
expired(Id) :- lasts(Id, _, Card, _), expires(Id, source), lapses(Card).

% But a link of a disabled card stays negated if the card leaves the field.
becomes(left_disabled(Link, By)) :-
    link(Link, _, _, _), refers(Link, self, Card), disabled(Card, By, _), moves(Card, _).

ends(expires(Id, Duration)) :- expired(Id), expires(Id, Duration).
ends(lasts(Id, Rule, Card, Player)) :- expired(Id), lasts(Id, Rule, Card, Player).
ends(refers(Id, Word, Card)) :- expired(Id), refers(Id, Word, Card).
ends(change(Id, Card, Stat, Amount)) :- expired(Id), change(Id, Card, Stat, Amount).
ends(disabled(Card, By, Id)) :- expired(Id), disabled(Card, By, Id).

becomes(serial(Number + 1)) :- serial(Number), takes_serial.
ends(serial(Number)) :- serial(Number), takes_serial.
takes_serial :- takes_effect(Card), lasting(Card).
becomes(in_force(Card, Age)) :- takes_effect(Card), lasting(Card), serial(Age).

blanks_change(Player, From, -Count, From) :-
    lands(blank(Player, From), _), batch(blank(Player, From), Count).
blanks_change(Player, To, Count, From) :-
    lands(blank(Player, From), To), batch(blank(Player, From), Count).
becomes(blanks(Player, Zone, Total)) :-
    blanks_change(Player, Zone, _, _), Zone = (hand; graveyard; banished), Total > 0,
    Total = #sum { Count, From : blanks_change(Player, Zone, Count, From); Had : blanks(Player,
    Zone, Had) }.
ends(blanks(Player, Zone, Count)) :- blanks(Player, Zone, Count), blanks_change(Player, Zone, _, _).

% Winning is not judged: life stops at 0 and play goes on.
life_after(Player, Life + Gain) :-
    life(Player, Life), gains_life(Player, _, _),
    Gain = #sum { Amount, Why : gains_life(Player, Amount, Why) }.
becomes(life(Player, Life)) :- life_after(Player, Life), Life > 0.
becomes(life(Player, 0)) :- life_after(Player, Life), Life <= 0.
ends(life(Player, Life)) :- life(Player, Life), life_after(Player, _).

% Rule 11: an attack ends if the attacker leaves the field, leaves Attack Position or changes
% sides. In the Damage Step the target is still flipped; only the calculation is lost.
attack_ends :- attacker(Card), lapses(Card).
attack_ends :- attacker(Card), changes_side(Card, _).
attack_ends :- attacker(Card), goes_to_defense(Card).
ends(attacker(Card); defenders_changed(Card)) :- attacker(Card), attack_ends.
ends(attack_target(Card)) :- attack_target(Card), attack_ends, not damage_step.
ends(attack_target(Card)) :- attack_target(Card), passes_to(Card, _).
ends(role(Card, Role)) :- role(Card, Role), attack_ends, not damage_step.
ends(role(Card, Role)) :- role(Card, Role), moves(Card, _), not task(end_phase).

gains_or_loses_monster(Player) :- attacker(_), fills_monster_zone(Card, Player), passes_to(Card, _).
gains_or_loses_monster(Player) :- attacker(_), summons(Card, _), enters(Card, Player).
gains_or_loses_monster(Player) :- attacker(_), changes_side(_, Player).
becomes(defenders_changed(Card)) :-
    attacker(Card), not attack_ends, not damage_step, gains_or_loses_monster(Player),
    not turn_player(Player).

becomes(mark(Card, defense_position)) :- goes_to_defense(Card).
