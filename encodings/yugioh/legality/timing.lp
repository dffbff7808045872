% When and from where a card may be activated, whatever its cost and target.
%
% In:  candidate(Deed, Card)  a play to be judged
%                             Deed: activate, summon, special_summon, set, attack
% Out: barred(Deed, Card, Reason, Why, Detail)  Reason is ranked in verdict.lp; Why is exact
%      that(Card, That)       what `that` would mean if Card were activated now

activating(Card) :- candidate(activate, Card).

% Rule 9: with `ocg`, an optional trigger in the hand is played as if it had speed 2.
hand_trigger(Card) :- option(ocg_triggers), optional(Card, _), from(Card, hand), zone(Card, hand).
grouped(Card) :- trigger(Card), not hand_trigger(Card).

pace(Card, 2) :- hand_trigger(Card).
pace(Card, Speed) :- activating(Card), speed(Card, Speed), not trigger(Card).
fast(Card) :- pace(Card, Speed), Speed >= 2.

% Priority. Triggers join the chain without it (rule 9).
needs_priority(Deed, Card) :- candidate(Deed, Card), Deed != activate.
needs_priority(activate, Card) :- activating(Card), not grouped(Card).
barred(Deed, Card, no_priority, other_has_priority, none) :-
    needs_priority(Deed, Card), controller(Card, Player), not may_act(Player).

% Rule 8.
barred(activate, Card, missed_timing, not_the_last_moment, none) :- activating(Card), missed(Card).

% Rule 5: from where.
own_turn(Card) :- controller(Card, Player), turn_player(Player).

barred(activate, Card, wrong_zone, nothing_to_activate, none) :-
    activating(Card), not speed(Card, _).
barred(activate, Card, wrong_zone, not_in_its_zone, Zone) :-
    activating(Card), from(Card, Zone), not zone(Card, Zone).
barred(activate, Card, wrong_zone, trap_not_set, none) :-
    activating(Card), type(Card, trap), not zone(Card, set).
barred(activate, Card, wrong_zone, spell_out_of_reach, none) :-
    activating(Card), type(Card, spell), not zone(Card, set), not zone(Card, hand).
barred(activate, Card, wrong_zone, hand_on_their_turn, none) :-
    activating(Card), type(Card, spell), zone(Card, hand), not own_turn(Card).
barred(activate, Card, set_this_turn, activated_too_soon, none) :-
    activating(Card), spell_trap(Card), fast(Card), set_this_turn(Card).

% Rule 4: a new link is a fast effect, at least as fast as the last.
barred(activate, Card, spell_speed, never_chains, none) :- pace(Card, 1), window(chain).
barred(activate, Card, spell_speed, slower_than_last_link, Last) :-
    activating(Card), pace(Card, Speed), Speed >= 2,
    last_link(Link), link(Link, Last, _), speed(Last, Needed), Speed < Needed.

% Rule 1: speed 1 is for the turn player, in the `open` window of a Main Phase.
% Rule 3: or, by the old rule, for a face-up Ignition monster after a Summon or a chain.
ignition_priority(Card) :-
    option(ignition_priority), window(response), follows(summon; chain),
    kind(Card, ignition_monster), zone(Card, face_up).

slow_play(activate, Card) :- pace(Card, 1).
barred(Deed, Card, wrong_timing, not_turn_player, none) :-
    slow_play(Deed, Card), not own_turn(Card).
barred(Deed, Card, wrong_timing, not_main_phase, none) :-
    slow_play(Deed, Card), Deed != attack, not main_phase.
barred(Deed, Card, wrong_timing, window_not_open, Window) :-
    slow_play(Deed, Card), window(Window), Window != open, not excused(Deed, Card).
excused(activate, Card) :- ignition_priority(Card).

% Rule 7: `when`. An occasion lasts for the window and its chain; `summoning` is for link 1 only.
asks(card(Card), Selector) :- activating(Card), when(Card, (activation; summoning), Selector).

answers_link(Card) :- activating(Card), not trigger(Card), meets_last_link(Card).
answers_summon(Card, Monster) :-
    activating(Card), not trigger(Card), window(summon_negation), zone(Monster, summoning),
    when(Card, summoning, Selector), fits(card(Card), Selector, Monster, now).

when_met(Card) :- occasion(Card, _).
when_met(Card) :- answers_link(Card).
when_met(Card) :- answers_summon(Card, _).

that(Card, That) :- occasion(Card, That), That != none.
that(Card, That) :- answers_link(Card), last_link(Link), refers(Link, self, That).
that(Card, That) :- answers_summon(Card, That).

barred(activate, Card, wrong_timing, when_not_met, none) :-
    activating(Card), when(Card, _, _), not when_met(Card).

% Rule 2.
barred(activate, Card, wrong_timing, summon_not_done, none) :-
    activating(Card), window(summon_negation), not when(Card, summoning, _).

% The card's own `during` and `turn`.
names_this_phase(Card) :- during(Card, Phase), phase(Phase).
barred(activate, Card, wrong_timing, not_its_phase, none) :-
    activating(Card), during(Card, _), not names_this_phase(Card).
barred(activate, Card, wrong_timing, not_its_turn, Side) :-
    activating(Card), turn(Card, Side), controller(Card, Player), side(Player, Side, Whose),
    not turn_player(Whose).

% Rule 10.
fit_for_damage_step(Card) :- kind(Card, counter_trap).
fit_for_damage_step(Card) :- action(Card, _, _, negate).
fit_for_damage_step(Card) :-
    fast(Card), action(Card, _, _, atk), phase(damage_start; before_damage).
fit_for_damage_step(Card) :- names_this_phase(Card).
fit_for_damage_step(Card) :- mandatory(Card).
fit_for_damage_step(Card) :- trigger(Card), when(Card, _, Selector), word(Selector, self).
barred(activate, Card, damage_step, not_for_damage_step, none) :-
    activating(Card), damage_step, not fit_for_damage_step(Card).

barred(activate, Card, forbidden, forbidden_by, Other) :- activating(Card), forbidding(Other, Card).
barred(activate, Card, used_up, once_a_turn, none) :-
    activating(Card), once(Card), named(Card, Name), controller(Card, Player), used(Player, Name).

% Rule 5: a Spell or Trap from the hand needs a free zone before any cost is paid.
barred(Deed, Card, no_room, no_spell_trap_zone, Zones) :-
    candidate(Deed, Card), spell_trap(Card), zone(Card, hand), controller(Card, Player),
    spell_trap_zones(Zones),
    Zones <= #count { Other : spell_trap(Other), on_field(Other), controller(Other, Player) }.
