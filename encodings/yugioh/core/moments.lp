% Rule 7: moments, and whose `when` they meet.
%
% In:  new_moment            this step begins a moment
%      happens(Event, Card)
%      in_passing(Card)      what happens to Card in this step can never be the last moment
% Out: seen(Card, That, Age) Card's `when` has happened since the last check for triggers

happens(to_graveyard, Card) :- goes(Card, graveyard).
happens(field_to_graveyard, Card) :- goes(Card, graveyard), on_field(Card).

watched(Event) :- when(Card, Event, _), trigger(Card).
watched(Event) :- when(_, Event, _), Event != activation, Event != summoning.
becomes(event(Event, Card, last)) :- happens(Event, Card), watched(Event), not in_passing(Card).
becomes(event(Event, Card, earlier)) :- happens(Event, Card), watched(Event), in_passing(Card).

% An event is matched one step later, against the state that it left.
asks(card(Card), Selector) :- event(Event, _, _), when(Card, Event, Selector).
ends(event(Event, Card, Age)) :- event(Event, Card, Age).

seen(Card, That, Age) :-
    event(Event, That, Age), Event != activation,
    when(Card, Event, Selector), fits(card(Card), Selector, That, now).
seen(Card, That, Age) :- event(activation, That, Age), trigger(Card), meets_last_link(Card).
seen(Card, That, Age) :- met(Card, That, Age).

% What was seen is kept until the check. It ages with each moment.
ages(Age, earlier) :- seen(_, _, Age), new_moment.
ages(Age, Age) :- seen(_, _, Age), not new_moment.

% Rule 6: a trigger about `self` is lost once its card leaves the zone that it works from.
lost(Card, Card) :- seen(Card, Card, _), moves(Card, _), from(Card, Zone), zone(Card, Zone).
remembers(Card, That, Later) :-
    seen(Card, That, Age), ages(Age, Later), not lost(Card, That), not due(check_triggers).

ends(met(Card, That, Age)) :- met(Card, That, Age).
becomes(met(Card, That, Age)) :- remembers(Card, That, Age), not moves(That, _).
becomes(met(Card, none, Age)) :- remembers(Card, That, Age), moves(That, _).
