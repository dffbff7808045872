% Rule 2: the Summon succeeds unless it was negated. A negated monster goes to the graveyard,
% but not from the field, as part of the moment that negated it.

succeeds(Card) :- zone(Card, summoning), not summon_negated(Card).
sends(Card, graveyard) :- zone(Card, summoning), summon_negated(Card).
ends(summon_negated(Card)) :- summon_negated(Card).

new_moment :- succeeds(_).
turns(Card, face_up) :- succeeds(Card).
takes_effect(Card) :- succeeds(Card).
happens(summon, Card) :- succeeds(Card).
happens(flip, Card) :- succeeds(Card), mark(Card, flipping).
gets(Card, flipped_this_turn) :- succeeds(Card), mark(Card, flipping).
ends(mark(Card, flipping)) :- succeeds(Card).
becomes(proper(Card)) :- succeeds(Card).

% It is recorded as from where it came.
recorded(Card, a_summon) :- succeeds(Card).
record_word(Record, Zone) :- records(Card, Record, a_summon), mark(Card, was(Zone)).

% Rule 3.
opens(response).
becomes(follows(summon)).
next(check_triggers).
