% When and from where an effect may be activated, whatever its cost and target.
%
% In:  attempt(Try, Deed, Card)  a play to be judged;  uses(Try, Effect) if it is an activation
% Out: fault(Try, Reason, Why, Detail)  Reason is ranked in verdict.lp; Why is exact
%      speed(Try, Speed)  points(Try, that, Card)  answers_link(Try)

activating(Try, Card, Effect, Kind) :- uses(Try, Effect), effect(Effect, Card, Kind).
plays_the_card(Try, Card) :- activating(Try, Card, _, (place; activate)).
own_turn(Try) :- reader(Try, _, Player), turn_player(Player).

% Rule 4: Spell Speed.
checks(Try, Clause) :- uses(Try, Effect), quick_if(Effect, Clause).
is_fast(Try) :- activating(Try, _, _, quick).
is_fast(Try) :-
    uses(Try, Effect), quick_if(Effect, _), true(Try, Clause) : quick_if(Effect, Clause).
is_fast(Try) :- activating(Try, Card, _, _), printed(Card, trap).
is_fast(Try) :- plays_the_card(Try, Card), printed(Card, quick_play).
speed(Try, 3) :- plays_the_card(Try, Card), printed(Card, counter_card).
speed(Try, 2) :-
    is_fast(Try), reader(Try, Card, _), not printed(Card, counter_card) : plays_the_card(Try, Card).
speed(Try, 1) :- uses(Try, _), not is_fast(Try).

% Rule 9: with `ocg`, an optional trigger in the hand is played as if it had speed 2.
in_order(Try) :- uses(Try, Effect), grouped(Effect).
pace(Try, 2) :- activating(Try, _, _, trigger), not in_order(Try).
pace(Try, Speed) :- speed(Try, Speed), not activating(Try, _, _, trigger).

% Priority. Triggers join the chain without it (rule 9).
needs_priority(Try, Player) :- attempt(Try, _, Card), controller(Card, Player), not in_order(Try).
fault(Try, no_priority, other_has_priority, none) :-
    needs_priority(Try, Player), not may_act(Player).

% Rule 8.
fault(Try, missed_timing, not_the_last_moment, none) :- uses(Try, Effect), missed(Effect, _).

% Rule 5: from where.
fault(Try, wrong_zone, nothing_to_activate, none) :- attempt(Try, activate, _), not uses(Try, _).
fault(Try, wrong_zone, not_in_its_zone, Effect) :-
    activating(Try, Card, Effect, _), not plays_the_card(Try, Card), not in_range(Effect).
checks(Try, Clause) :- uses(Try, Effect), from_hand_if(Effect, Clause).
free_from_hand(Try) :-
    uses(Try, Effect), from_hand_if(Effect, _), true(Try, Clause) : from_hand_if(Effect, Clause).
fault(Try, wrong_zone, trap_not_set, none) :-
    plays_the_card(Try, Card), printed(Card, trap), zone(Card, hand), not free_from_hand(Try).
fault(Try, wrong_zone, card_out_of_reach, none) :-
    plays_the_card(Try, Card), not zone(Card, hand), not zone(Card, set).
fault(Try, wrong_zone, card_out_of_reach, none) :-
    plays_the_card(Try, Card), monster(Card), zone(Card, set).
fault(Try, wrong_zone, hand_on_their_turn, none) :-
    plays_the_card(Try, Card), not printed(Card, trap), zone(Card, hand), not own_turn(Try).
fault(Try, set_this_turn, activated_too_soon, none) :-
    plays_the_card(Try, Card), is_fast(Try), mark(Card, set_this_turn),
    not applies(_, may_be_activated, Card).
fault(Try, wrong_timing, not_yet_in_force, none) :-
    activating(Try, Card, _, _), not plays_the_card(Try, Card), refers(Link, self, Card),
    mark(effect_of(Link), card_activation).

% A Continuous Trap may use an effect as it is turned over, by rulings that its text does not give.
is_meant(Try) :- uses(Try, _), names_effect(0, _).
is_meant(Try) :- paid(Try, _), play(0, _, _).
is_meant(Try) :- aimed(Try, _), play(0, _, _).
doubt(Try, used_as_placed) :-
    activating(Try, Card, Effect, _), zone(Card, set), printed(Card, trap),
    works_from(Effect, in_play),
    is_meant(Try).

% Formats differ on whether two triggers in a hand may each Summon their card in one chain.
summons_from_hand(Try, Player) :-
    activating(Try, Card, Effect, trigger), how(Effect, summons_itself), zone(Card, hand),
    controller(Card, Player).
unsure(Try, second_from_hand) :-
    summons_from_hand(Try, Player), used(hand_trigger(Player), chain, _).

% Rule 4: a new link is a fast effect, at least as fast as the last.
fault(Try, spell_speed, never_chains, none) :- pace(Try, 1), window(chain).
fault(Try, spell_speed, slower_than_last_link, Last) :-
    pace(Try, 2), last_link(Link), link(Link, Last, _, _), mark(effect_of(Link), speed(3)).

% Rule 1: speed 1 is for the turn player, in the `open` window of a Main Phase. An effect that
% waits for a phase starts a chain at any time in it.
% Rule 3: or, by the old rule, an Ignition monster on the field goes first after a Summon or chain.
slow_play(Try) :- pace(Try, 1), not activating(Try, _, _, phase).
keeps_priority(Try) :-
    option(ignition_priority), window(response), follows(summon; chain),
    activating(Try, Card, _, ignition), is(Card, monster_zone).
keeps_priority(Try) :- slow_play(Try), uses(Try, Effect), awaits(Effect, _, _), window(response).
fault(Try, wrong_timing, not_turn_player, none) :- slow_play(Try), not own_turn(Try).
fault(Try, wrong_timing, not_main_phase, none) :-
    slow_play(Try), not attempt(Try, attack, _), not phase(main1), not phase(main2).
fault(Try, wrong_timing, window_not_open, Window) :-
    slow_play(Try), window(Window), Window != open, not keeps_priority(Try).

% Rule 7: what it answers. An occasion lasts for the window and its chain; an activation must be
% the last link; and a Summon is negated by link 1 only.
listens(Try, Event, Selector) :-
    activating(Try, _, Effect, Kind), Kind != trigger, awaits(Effect, Event, Selector).
asks(Try, Selector, effects) :- listens(Try, activation, Selector).
asks(Try, Selector, cards) :- listens(Try, summoning, Selector).
answers_link(Try) :-
    listens(Try, activation, Selector), last_link(Link), fits(Try, Selector, effect_of(Link)),
    uses(Try, Effect), its_target_fits(Try) : awaits_target(Effect, _);
    its_victim_fits(Try) : awaits_destruction(Effect, _).
answers_summon(Try, Monster) :-
    listens(Try, summoning, Selector), window(summon_negation), zone(Monster, summoning),
    fits(Try, Selector, Monster).
doubt(Try, summon_by_effect) :- listens(Try, summoning, _), unanswered_summon(_), window(response).

asks(Try, Selector, cards) :- uses(Try, Effect), awaits_target(Effect, Selector).
its_target_fits(Try) :-
    uses(Try, Effect), awaits_target(Effect, Selector), fits(Try, Selector, Card),
    last_link(Link), refers(Link, target, Card).

% "Would destroy" asks what the last link would do if it resolved now, whatever its player chose.
% A Spell or Trap whose activation is negated is not destroyed on the field.
asks(Try, Selector, cards) :- uses(Try, Effect), awaits_destruction(Effect, Selector).
threat(Link, (Effect, Index)) :-
    awaits_destruction(_, _), last_link(Link), link(Link, _, Effect, _),
    part((Effect, Index), action, destroy), not how((Effect, Index), optional).
weighs(Link, Action) :- threat(Link, Action).
victim(Action, Card) :-
    threat(Link, Action), option(Link, Action, Card), not negated_away(Link, Card).
negated_away(Link, Card) :-
    threat(Link, (Effect, _)), part((Effect, _), action, negate), answers(Link, Lower),
    mark(effect_of(Lower), card_activation), refers(Lower, self, Card).
its_victim_fits(Try) :-
    uses(Try, Effect), awaits_destruction(Effect, Selector), victim(Action, Card),
    fits(Try, Selector, Card),
    fits(Try, Selector, Other) : victim(Action, Other), chooses(Action, _, _).

% What the last link includes may not be known.
open_question(Word) :- last_link(Link), mark(effect_of(Link), may_include(Word)).
doubt(Try, includes_unknown) :-
    open_question(Word), listens(Try, activation, Selector), needs(Selector, Clause),
    met_by(Clause, includes(Word)), not answers_link(Try).
doubt(Try, includes_unknown) :-
    open_question(destruction), uses(Try, Effect), awaits_destruction(Effect, _),
    not answers_link(Try).
doubt(Try, option_unsaid) :-
    last_link(Link), said(Link, undecided), listens(Try, activation, Selector),
    needs(Selector, Clause),
    met_by(Clause, includes(_)).
doubt(Try, option_unsaid) :-
    last_link(Link), said(Link, undecided), uses(Try, Effect), awaits_destruction(Effect, _).

is_met(Try) :- uses(Try, Effect), occasion(Effect, _, _).
is_met(Try) :- answers_link(Try).
is_met(Try) :- answers_summon(Try, _).
fault(Try, wrong_timing, when_not_met, Effect) :-
    uses(Try, Effect), awaits(Effect, _, _), not is_met(Try).

points(Try, that, That) :- uses(Try, Effect), occasion(Effect, _, That), That != none.
points(Try, that, That) :-
    listens(Try, activation, _), last_link(Link), refers(Link, self, That), not met_earlier(Try).
points(Try, that, That) :-
    listens(Try, summoning, _), window(summon_negation), zone(That, summoning).
met_earlier(Try) :- uses(Try, Effect), occasion(Effect, _, _).

% Rule 2.
fault(Try, wrong_timing, summon_not_done, none) :-
    uses(Try, Effect), window(summon_negation), not awaits(Effect, summoning, _).

% The phases that it names, and its conditions.
names_this_phase(Try) :-
    uses(Try, Effect), during(Effect, Phase, Side), phase(Phase), sees(Try, Side, side(Whose)),
    turn_player(Whose).
names_this_phase(Try) :-
    uses(Try, Effect), during(Effect, battle_start, Side), during(Effect, battle_step, Side),
    damage_step, sees(Try, Side, side(Whose)), turn_player(Whose).
fault(Try, wrong_timing, not_its_phase, Effect) :-
    uses(Try, Effect), during(Effect, _, _), not names_this_phase(Try).
checks(Try, Clause) :- uses(Try, Effect), requires(Effect, Clause).
fault(Try, wrong_timing, condition_not_met, Clause) :-
    uses(Try, Effect), requires(Effect, Clause), not true(Try, Clause).

% Rule 10.
in_damage_step(Try, Effect) :- damage_step, uses(Try, Effect).
fit_for_damage_step(Try) :- damage_step, speed(Try, 3).
fit_for_damage_step(Try) :- in_damage_step(Try, Effect), includes(Effect, negation).
fit_for_damage_step(Try) :-
    in_damage_step(Try, Effect), is_fast(Try), includes(Effect, stat_change),
    phase(damage_start; before_damage).
fit_for_damage_step(Try) :-
    in_damage_step(Try, Effect), how(Effect, (mandatory; damage_step(named))).
fit_for_damage_step(Try) :-
    in_damage_step(Try, Effect), effect(Effect, Card, trigger), occasion(Effect, Card, Card).
may_be_fit(Try) :- in_damage_step(Try, Effect), how(Effect, damage_step(unsure)).
may_be_fit(Try) :-
    in_damage_step(Try, Effect), is_fast(Try), may_include(Effect, (negation; stat_change)).
unsure(Try, damage_step_unsure) :- may_be_fit(Try), not fit_for_damage_step(Try).
fault(Try, damage_step, not_for_damage_step, none) :-
    in_damage_step(Try, _), not fit_for_damage_step(Try), not may_be_fit(Try).
fault(Try, damage_step, not_for_damage_step, none) :-
    in_damage_step(Try, Effect), how(Effect, damage_step(barred)).
fault(Try, damage_step, not_for_damage_step, none) :-
    uses(Try, Effect), how(Effect, not_damage_calculation), phase(damage_calc).

% Rule 5: a Spell or Trap from the hand needs a free zone before any cost is paid.
needs_own_zone(Try, Card) :- plays_the_card(Try, Card).
needs_own_zone(Try, Card) :- attempt(Try, set, Card), not monster(Card).
fault(Try, no_room, no_spell_trap_zone, Zones) :-
    needs_own_zone(Try, Card), zone(Card, hand), not printed(Card, field_card),
    controller(Card, Player),
    spell_trap_zones(Zones),
    Zones <= #count { Other : is(Other, spell_zone), controller(Other, Player) }.
fault(Try, no_room, no_pendulum_zone, none) :-
    plays_the_card(Try, Card), monster(Card), controller(Card, Player),
    2 <= #count { Other : form(Other, pendulum), controller(Other, Player) }.
