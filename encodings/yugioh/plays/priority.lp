% Passing, closing a window, and declining triggers (rules 1 to 4 and 9).
%
% In:  one play:  play(0, Deed, Card)
%                 pass(Player)
%                 pass_both     the one or two passes that close the window
%                 decline       only leaves out the optional triggers that wait

assumed_pass(Holder) :- pass(Player), priority(Holder), Holder != Player.
assumed_pass(Holder) :- makes(Try), needs_priority(Try, Player), priority(Holder), Holder != Player.

% A pass hands priority over; two in a row close the window.
closes :- pass_both.
closes :- pass(_), passed(_).
closes :- pass(Player), not priority(Player).

objection(1, trigger_order, skips_mandatory, Trigger) :-
    must_be_activated(Trigger, _), not play(0, _, _).
objection(1, trigger_order, skips_mandatory, Trigger) :- holds_up_phase(Trigger), closes.
objection(2, no_priority, other_has_priority, none) :- pass(Player), not may_act(Player).
objection(3, forbidden, no_battle_phase, By) :-
    closes, window(open), phase(main1), heading_for(battle_start; battle_step; battle_end; main2),
    turn_player(Player), binds(User, no_battle_phase, Player), reader(User, By, _).
verdict(Reason, Why, Detail) :-
    objection(Rank, Reason, Why, Detail), Rank <= Other : objection(Other, _, _, _).

becomes(passed(Player); priority(Other)) :- pass(Player), opponent(Player, Other), not closes.
ends(priority(Player)) :- pass(Player), not closes.

next(end_phase)     :- closes, window(open).
next(finish_summon) :- closes, window(summon_negation).
opens(open)         :- closes, window(response).
next(resolve)       :- closes, window(chain).
becomes(resolving(Link)) :- closes, last_link(Link).

% Rule 7: an occasion lasts through its window and the chain started there, and no longer.
window_is_over :- closes.
window_is_over :- play(0, Deed, _), Deed != activate.
ends(occasion(Effect, Card, That)) :- occasion(Effect, Card, That), window_is_over.
ends(follows(What)) :- follows(What), opens(_).
ends(unanswered_summon(Card)) :- unanswered_summon(Card), opens(_).

% Rule 9: a trigger of a later group, or any other play, declines an optional trigger.
keeps_its_turn(Effect) :-
    group(Effect, Group), makes(Try), uses(Try, Played), group(Played, Now), Now <= Group.
left_out(Effect) :- group(Effect, _), not keeps_its_turn(Effect).
ends(occasion(Effect, Card, That)) :- occasion(Effect, Card, That), left_out(Effect).
declines(Card) :- left_out(Effect), waits(Effect), effect(Effect, Card, _).
becomes(declined(Effect)) :- left_out(Effect), waits(Effect).
