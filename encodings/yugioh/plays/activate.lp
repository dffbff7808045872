% Activating a card: put a Spell or Trap face-up, pay the cost, choose the target, add a link.

new_link(Last + 1, Card, Player) :-
    play(activate, Card), controller(Card, Player), Last = #max { 0; Link : link(Link, _, _) }.
adds_link(Link, Card, Player, Speed, Target) :-
    new_link(Link, Card, Player), speed(Card, Speed), target(Target).
becomes(link(Link, Card, Player)) :- new_link(Link, Card, Player).

% Rule 4: after each link the other player has priority.
opens(chain) :- play(activate, _).
becomes(priority(Other)) :- new_link(_, _, Player), opponent(Player, Other).

placed(Card) :- play(activate, Card), spell_trap(Card), not paying(Card).
moves(Card, face_up) :- placed(Card), zone(Card, hand).
turns(Card, face_up) :- placed(Card), zone(Card, set).

paying(Other) :- play(activate, _), pay(Other).
paying(Card) :- play(activate, Card), pays_itself(Card).
moves(Other, Zone) :- paying(Other), play(activate, Card), costs_card(Card, Zone, _).
becomes(paid(Link, Count)) :-
    new_link(Link, Card, _), for_each_paid(Card, _), Count = #count { Other : paying(Other) }.

gains_life(Player, -Amount) :- new_link(_, Card, Player), costs_life(Card, Amount), Amount != half.
gains_life(Player, -(Life / 2)) :-
    new_link(_, Card, Player), costs_life(Card, half), life(Player, Life).

% Rule 7: some link's moment always comes after a cost, so a cost is never the last moment.
happens(activation, Card) :- play(activate, Card).
in_passing(Card) :- play(activate, Card).
in_passing(Other) :- paying(Other).

becomes(refers(Link, self, Card)) :- new_link(Link, Card, _), not paying(Card).
becomes(refers(Link, target, Target)) :- new_link(Link, _, _), target(Target), Target != none.
becomes(refers(Link, that, That)) :- new_link(Link, Card, _), that(Card, That), not paying(That).
becomes(answers(Link, Link - 1)) :- new_link(Link, Card, _), answers_link(Card).
becomes(left_disabled(Link, By)) :- new_link(Link, Card, _), disabled(Card, By), paying(Card).

becomes(used(Player, Name)) :- new_link(_, Card, Player), once(Card), named(Card, Name).

% A trigger is used once. Another card's `when` stays met even if `that` is paid away.
spent(Card) :- play(activate, Card), trigger(Card).
spent(Card) :- trigger(Card), paying(Card).
ends(occasion(Card, That)) :- occasion(Card, That), spent(Card).
ends(occasion(Card, That)) :- occasion(Card, That), moves(That, _).
becomes(occasion(Card, none)) :-
    occasion(Card, That), moves(That, _), not spent(Card), not left_out(Card).
