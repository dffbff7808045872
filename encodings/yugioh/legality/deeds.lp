% When a player may Summon, Set or attack (rules 1 and 5, and the table of plays).
%
% Out: fault/4, as in timing.lp;  choice/5 and choice_of/3, as in costs.lp
%      normal(Try, Card)  special(Try, Card, How)

slow_play(Try) :- attempt(Try, Deed, _), Deed != activate.

fault(Try, wrong_zone, not_a_monster, none) :-
    attempt(Try, (summon; special_summon), Card), not monster(Card).
fault(Try, wrong_zone, not_in_hand_or_set, none) :-
    attempt(Try, summon, Card), not zone(Card, hand), not zone(Card, set).
fault(Try, wrong_zone, not_in_hand, none) :- attempt(Try, set, Card), not zone(Card, hand).

% Rule 5. Being turned face-down by an effect is no Set, and does not make a Flip Summon wait.
flip(Try, Card) :- attempt(Try, summon, Card), zone(Card, set).
fault(Try, set_this_turn, flipped_too_soon, none) :- flip(Try, Card), mark(Card, set_this_turn).
fault(Try, set_this_turn, flipped_after_summon, none) :-
    flip(Try, Card), mark(Card, summoned_this_turn), not mark(Card, set_this_turn).
fault(Try, set_this_turn, flipped_after_attack, none) :- flip(Try, Card), attacks(Card, _).
fault(Try, forbidden, summon_forbidden, By) :-
    flip(Try, Card), applies(User, no_position_change, Card), reader(User, By, _).

% One Normal Summon or monster Set a turn, and one more Summon if an effect gives it.
normal(Try, Card) :- attempt(Try, (summon; set), Card), monster(Card), zone(Card, hand).
is_extra(Try) :-
    normal(Try, Card), controller(Card, Player), not extra_summoned(Player),
    binds(User, extra_summon, Player), reaches(User, extra_summon, Card),
    active(User, Rule), how(Rule, or_set) : attempt(Try, set, _).
fault(Try, used_up, normal_summon_used, none) :-
    normal(Try, Card), controller(Card, Player), normal_summoned(Player), not is_extra(Try).
fault(Try, forbidden, no_normal_summon, none) :-
    normal(Try, Card), condition_of(Card, no_normal_summon, _).
fault(Try, forbidden, no_normal_summon, none) :-
    normal(Try, Card), printed(Card, (ritual; extra_deck)).

% Level 5 and 6 take one Tribute, higher Levels two.
spares_tributes(Try, Rule) :-
    normal(Try, Card), condition_of(Card, no_tributes_needed, Rule),
    how(Rule, or_set) : attempt(Try, set, _).
checks(Try, Clause) :- spares_tributes(Try, Rule), requires(Rule, Clause).
needs_none(Try) :- spares_tributes(Try, Rule), true(Try, Clause) : requires(Rule, Clause).
tributes(Try, 1) :- normal(Try, Card), stat(Card, level, 5..6).
tributes(Try, 2) :- normal(Try, Card), stat(Card, level, Level), Level >= 7.
may_be_material(Tribute, Card, tribute_summoned) :-
    normal(_, Card), controller(Card, Player), fills_monster_zone(Tribute, Player).
choice(Try, cost, tributes, Count, Count) :- tributes(Try, Count).
choice_of(Try, tributes, Tribute) :-
    tributes(Try, _), normal(Try, Card), may_be_material(Tribute, Card, _),
    not unfit(Tribute, Card, _, _).
may_give_fewer(Try, tributes) :- needs_none(Try).
counts_twice(Try, Tribute) :-
    tributes(Try, 2), normal(Try, Card), applies(User, double_tribute, Tribute),
    opposes(User, Card).
may_give_fewer(Try, tributes) :- counts_twice(Try, _).
will_do(Try, Count) :- tributes(Try, Count).
will_do(Try, 0) :- needs_none(Try).
will_do(Try, 1) :- counts_twice(Try, Tribute), paid(Try, Tribute).
pays_count(Try, Count) :-
    attempt(Try, Deed, _), Deed != activate, Count = #count { Card : paid(Try, Card) }.
fault(Try, cost, cannot_tribute, Card) :-
    attempt(Try, (summon; set), _), paid(Try, Card), not choice_of(Try, tributes, Card).
fault(Try, cost, wrong_tributes, Needed) :-
    tributes(Try, Needed), pays_count(Try, Count), not will_do(Try, Count).

% A Special Summon. Its materials are taken on trust, and so is a procedure that the card does not
% give, unless the transcript says that it does.
made_with(link, link_summoned).  made_with(xyz, xyz_summoned).  made_with(synchro,
    synchro_summoned).
special(try(Play, Way), Card, Kind) :-
    attempt(try(Play, Way), special_summon, Card), says(Play, Kind), made_with(Kind, _).
special(try(Play, none), Card, Kind) :-
    attempt(try(Play, none), special_summon, Card), not says_how(Play), zone(Card, extra),
    printed(Card, Kind), made_with(Kind, _).
says_how(Play) :- says(Play, (link; xyz; synchro; procedure)).
fault(Try, wrong_zone, not_in_extra_deck, none) :- special(Try, Card, _), not zone(Card, extra).
fault(Try, forbidden, not_of_that_kind, Kind) :- special(Try, Card, Kind), not printed(Card, Kind).
fault(Try, cost, no_materials, none) :- special(Try, _, _), pays_count(Try, 0).
may_be_material(Material, Card, How) :-
    special(Try, Card, Kind), made_with(Kind, How), paid(Try, Material).
fault(Try, forbidden, unfit_material, Material) :-
    special(Try, Card, _), paid(Try, Material), unfit(Material, Card, _, _).

by_procedure(Try, Card, Rule) :-
    attempt(Try, special_summon, Card), Try = try(_, Rule), Rule != none.
checks(Try, Clause) :- by_procedure(Try, _, Rule), requires(Rule, Clause).
fault(Try, wrong_timing, condition_not_met, Clause) :-
    by_procedure(Try, _, Rule), requires(Rule, Clause), not true(Try, Clause).
fault(Try, used_up, procedure_used, none) :-
    by_procedure(Try, Card, Rule), how(Rule, once), named(Card, Name), controller(Card, Player),
    used(procedure(Player, Name), _, _).
weighs(Try, (Rule, Part)) :- by_procedure(Try, _, Rule), part((Rule, Part), cost, _).
fault(Try, cost, cannot_be_paid, Action) :-
    by_procedure(Try, _, _), weighed(Try, Action, pay, _), not able(Try, Action).
fault(Try, cost, too_few_paid, Action) :-
    by_procedure(Try, _, _), bounds(Try, Action, _, _), pays_count(Try, 0),
    not supply(Try, Action, _, _).

on_trust(Try, Card) :-
    attempt(Try, special_summon, Card), Try = try(_, none), not special(Try, _, _).
has_unread_way(Card) :- unread_text(Gap, Card, (summon; procedure), _), about_itself(Gap).
fault(Try, wrong_zone, not_in_hand, none) :-
    on_trust(Try, Card), not zone(Card, hand), not has_unread_way(Card).
fault(Try, forbidden, no_procedure, none) :-
    on_trust(Try, Card), Try = try(Play, _), says(Play, procedure), not has_unread_way(Card).
fault(Try, forbidden, no_procedure, none) :-
    on_trust(Try, Card),
    condition_of(Card, (no_special_summon; first_summoned_so; only_summoned_so), _),
    not has_unread_way(Card).
unsure(Try, procedure_unread) :- on_trust(Try, Card), has_unread_way(Card), paid(Try, _).
fault(Try, cost, cannot_pay_with, Card) :- attempt(Try, special_summon, Card), paid(Try, Card).
fault(Try, cost, cannot_pay_with, Card) :-
    attempt(Try, special_summon, _), not by_procedure(Try, _, _), paid(Try, Card),
    not on_field(Card), not zone(Card, hand).

% What forbids a Summon or a Set.
tries_summon(Try, Card, normal_summoned) :- normal(Try, Card), attempt(Try, summon, _).
tries_summon(Try, Card, tribute_summoned) :-
    normal(Try, Card), attempt(Try, summon, _), paid(Try, _).
tries_summon(Try, Card, flip_summoned) :- flip(Try, Card).
tries_summon(Try, Card, special_summoned) :- attempt(Try, special_summon, Card).
tries_summon(Try, Card, How) :- special(Try, Card, Kind), made_with(Kind, How).
would_summon(Card, Player, How) :- tries_summon(_, Card, How), controller(Card, Player).
fault(Try, forbidden, summon_forbidden, By) :-
    tries_summon(Try, Card, How), controller(Card, Player), forbidden_summon(Card, Player, How, By).
fault(Try, forbidden, summon_forbidden, By) :-
    normal(Try, Card), attempt(Try, set, _), controller(Card, Player),
    binds(User, no_summon, Player),
    reaches(User, no_summon, Card), present(User, Rule, By, _), how(Rule, set).

% Rule 5: a monster needs a free zone after its Tributes. One from the Extra Deck has one more.
fault(Try, no_room, no_monster_zone, none) :-
    attempt(Try, (summon; special_summon; set), Card), monster(Card), not on_field(Card),
    controller(Card, Player),
    free_monster_zones(Player, Free),
    #sum { 1, Other : paid(Try, Other), fills_monster_zone(Other, Player);
           1, extra : zone(Card, extra), not has_link_monster(Player) } <= -Free.
has_link_monster(Player) :- fills_monster_zone(Card, Player), printed(Card, link).
