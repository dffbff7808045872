% Activating: put a Spell or Trap face-up, pay the cost, choose the targets, add a link.

new_link(Last + 1, Try, Card, Effect, Player) :-
    makes(Try), activating(Try, Card, Effect, _), controller(Card, Player),
    Last = #max { 0; Link : link(Link, _, _, _) }.
adds_link(Link, Card, Effect, Player, Speed) :-
    new_link(Link, Try, Card, Effect, Player), speed(Try, Speed).
becomes(link(Link, Card, Effect, Player); mark(effect_of(Link), speed(Speed))) :-
    adds_link(Link, Card, Effect, Player, Speed).

% Rule 4: after each link the other player has priority.
opens(chain) :- makes(_).
becomes(priority(Other)) :- new_link(_, _, _, _, Player), opponent(Player, Other).

placed(Card) :- makes(Try), plays_the_card(Try, Card), not spends(Try, Card).
sends(Card, face_up) :- placed(Card), zone(Card, hand).
turns(Card, face_up) :- placed(Card), zone(Card, set).
gets(Card, was_set) :- placed(Card), zone(Card, set).
gets(Card, activated_this_turn) :- placed(Card).
becomes(form(Card, pendulum)) :- placed(Card), monster(Card).
new_field_card(Card, Player) :- placed(Card), printed(Card, field_card), controller(Card, Player).

% Rule 7: some link's moment always comes after a cost, so a cost is never the last moment.
doing(Try, Action) :- makes(Try), slot(Try, Action, cost).
acts(Try, Action, Card) :- doing(Try, Action), takes(Try, Action, Card).
takes_blanks(Try, Action, Blank, Count) :- doing(Try, Action), made_up(Try, Action, Blank, Count).
takes_blanks(Try, Action, Blank, Count) :-
    doing(Try, Action), not chooses(Action, _, _), supply(Try, Action, Blank, Count).
passing(Object) :- watched(_), arrives(Object, _).
happens(activation, effect_of(Link)) :- watched(activation), new_link(Link, _, _, _, _).
in_passing(Object) :- happens(activation, Object).
recorded(effect_of(Try), an_activation) :- noted(an_activation), makes(Try).

% The link is seen as its card was when it was activated.
becomes(mark(effect_of(Link), Word)) :-
    new_link(Link, Try, _, _, _), is(effect_of(Try), Word), noted(Word).
becomes(mark(effect_of(Link), card(Card))) :- new_link(Link, _, Card, _, _).
becomes(mark(effect_of(Link), unnegatable)) :-
    new_link(Link, _, _, Effect, _), how(Effect, unnegatable).
becomes(mark(effect_of(Link), may_include(Word))) :-
    new_link(Link, _, _, Effect, _), may_include(Effect, Word).

% Rule 4: a Spell or Trap that stays on the field must be there for its effect to resolve.
stays(Card) :- new_link(_, _, Card, _, _), printed(Card, (continuous; field_card; equip)).
stays(Card) :- placed(Card), monster(Card).
stays(Card) :- new_link(_, _, Card, _, _), form(Card, _).
stays(Card) :- new_link(_, _, Card, Effect, _), how(Effect, stays_face_up).
becomes(mark(effect_of(Link), must_stay)) :-
    new_link(Link, Try, Card, _, _), stays(Card), is(effect_of(Try), field), not spends(Try, Card).
becomes(mark(effect_of(Link), fleeting)) :-
    new_link(Link, _, Card, Effect, _), placed(Card), not stays(Card),
    not how(Effect, equips_itself).

becomes(refers(Link, self, Card)) :- new_link(Link, Try, Card, _, _), not spends(Try, Card).
becomes(refers(Link, (paid; spent), Card)) :-
    new_link(Link, Try, _, _, _), acts(Try, _, Card), zone(Card, _).
aims(Link, Index, Card) :-
    new_link(Link, Try, _, Effect, _), takes(Try, (Effect, target(Index)), Card).
becomes(refers(Link, (target; target(Index)), Card)) :- aims(Link, Index, Card).
becomes(refers(Link, that, That)) :-
    new_link(Link, Try, _, _, _), points(Try, that, That), not moves(That, _).
becomes(answers(Link, Link - 1)) :- new_link(Link, Try, _, _, _), answers_link(Try).
becomes(left_disabled(Link, By)) :-
    new_link(Link, Try, Card, _, _), disabled(Card, By, _), spends(Try, Card).
becomes(picked(Link, Index, Card)) :- new_link(Link, _, _, _, _), pick(0, Index, Card).
becomes(said(Link, Word)) :- new_link(Link, _, _, _, _), says(0, Word).
becomes(said(Link, undecided)) :- new_link(Link, _, _, _, _), undecided.
assumed(could_do_something, Card) :-
    new_link(_, _, Card, Effect, _), part((Effect, 1), _, unread), not how(Effect, mandatory).
out_of_scope(paid_unnamed, Card) :-
    new_link(_, Try, Card, Effect, _), how(Effect, reads_paid), takes_blanks(Try, _, _, _).

uses_up(Link, Key, Per, Last + 1, Group) :-
    new_link(Link, Try, _, _, _), counts_as(Try, Key, _, Per, Group),
    Last = #max { 0; Use : used(Key, Per, Use) }.
becomes(used(Key, Per, Use)) :- uses_up(_, Key, Per, Use, Group), not spent_copy(Group).
becomes(used(hand_trigger(Player), chain, 1)) :- makes(Try), summons_from_hand(Try, Player).
spent_copy(copy) :- new_link(_, Try, Card, _, _), spends(Try, Card).
becomes(charged(Link, Key, Per, Use)) :-
    uses_up(Link, Key, Per, Use, Group), new_link(Link, _, _, Effect, _), refunded(Effect, Group).

swears_now(Link, oath(Serial, Rule), Rule, Card, Player) :-
    new_link(Link, _, Card, Effect, Player), oath(Effect, Rule), serial(Serial).
takes_serial :- swears_now(_, _, _, _, _).
becomes(lasts(Id, Rule, Card, Player); expires(Id, turn); sworn(Link, Id); refers(Id, self,
    Card)) :-
    swears_now(Link, Id, Rule, Card, Player).

% A trigger is used once. Another card's occasion stays even if `that` is paid away.
spent(Effect) :-
    new_link(_, _, Card, Used, _), numbered(Used, Number, _), effect(Effect, Card, trigger),
    numbered(Effect, Number, _).
spent(Effect) :- occasion(Effect, Card, _), effect(Effect, _, trigger), moves(Card, _).
ends(occasion(Effect, Card, That)) :- occasion(Effect, Card, That), spent(Effect).
ends(occasion(Effect, Card, That)) :- occasion(Effect, Card, That), moves(That, _).
becomes(occasion(Effect, Card, none)) :-
    occasion(Effect, Card, That), moves(That, _), not spent(Effect), not left_out(Effect).

becomes(column(Card, Column)) :- placed(Card), in_column(0, Column).
