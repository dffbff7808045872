% Rule 2: the Summon succeeds unless it was negated. A negated monster goes to the graveyard,
% but not from the field, as part of the moment that negated it.

succeeds(Card) :- zone(Card, summoning), not summon_negated(Card).
moves(Card, graveyard) :- zone(Card, summoning), summon_negated(Card).

new_moment :- succeeds(_).
turns(Card, face_up) :- succeeds(Card).
takes_effect(Card) :- succeeds(Card).
happens((summon; Event), Card) :- succeeds(Card), summon_will_be(Card, Event).

ends(summon_will_be(Card, Event); summon_negated(Card)) :- summon_will_be(Card, Event).

% Rule 3.
opens(response).
becomes(follows(summon)).
next(check_triggers).
