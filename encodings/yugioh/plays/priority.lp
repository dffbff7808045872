% Passing, closing a window, and declining triggers (rules 1 to 4 and 9).
%
% In:  one play:  play(Deed, Card), with target(Card|none) and pay(Card)
%                 pass(Player)
%                 pass_both     the one or two passes that close the window
%                 decline       only leaves out the optional triggers that wait

assumed_pass(Holder) :- pass(Player), priority(Holder), Holder != Player.
assumed_pass(Holder) :-
    play(Deed, Card), needs_priority(Deed, Card), priority(Holder), not controller(Card, Holder).

% A pass hands priority over; two in a row close the window.
closes :- pass_both.
closes :- pass(_), passed(_).
closes :- pass(_), assumed_pass(_).

becomes(passed(Player); priority(Other)) :- pass(Player), opponent(Player, Other), not closes.
ends(priority(Player)) :- pass(Player), not closes.

next(end_phase)     :- closes, window(open).
next(finish_summon) :- closes, window(summon_negation).
opens(open)         :- closes, window(response).
next(resolve)       :- closes, window(chain).
becomes(resolving(Link, 1)) :- closes, last_link(Link).

% Rule 7: an occasion lasts through its window and the chain started there, and no longer.
window_is_over :- closes.
window_is_over :- play(Deed, _), Deed != activate.
ends(occasion(Card, That)) :- occasion(Card, That), window_is_over.
ends(follows(What)) :- follows(What), opens(_).

% Rule 9: a trigger of a later group, or any other play, declines an optional trigger.
keeps_its_turn(Card) :-
    group(Card, Group), play(activate, Played), group(Played, Now), Now <= Group.
left_out(Card) :- group(Card, _), not keeps_its_turn(Card).
ends(occasion(Card, That)) :- occasion(Card, That), left_out(Card).
declines(Card) :- left_out(Card), waits(Card, _).
becomes(declined(Card)) :- declines(Card).
