% Events are proposed in a batch, all of whose events happen at once (CR 608.2f, 704.3).
%
% In:  proposes(Key, Kind)  with(Key, Role, Value)  is_certain(Key): nothing can change or forbid it
%      arises_from(Key, Event)    it is a part or a result of that event
% Out: in the position, in_batch(Batch, Event)  event/2  about/3  applied(Event, Watcher)
% settled(Event)

#program prepare.

batch(Batch) :- task(events(Batch)).
current(Event) :- batch(Batch), in_batch(Batch, Event).
is_open(Event) :- in_batch(_Batch, Event), not settled(Event).


#program act.

% CR 614.6: what a replacement effect does instead happens with the rest of the replaced events.
joins(Batch) :- batch(Batch).
joins(Batch) :- doing(Frame, _Op), manner("joins"), replacing_in(Frame, Batch).
joins(Batch) :- doing(Frame, _Op), gathering(Frame, Batch).
goes_in(Batch) :- joins(Batch).
goes_in(new(batch, 0)) :- proposes(_Key, _Kind), 0 = { joins(_Batch) }.
then(20, 0, events(new(batch, 0))) :- goes_in(new(batch, 0)).

% CR 704.7: no object moves twice at once.
is_redundant(Key) :-
    proposes(Key, move), with(Key, object, Object), joins(Batch), in_batch(Batch, Event),
    event(Event, move), about(Event, object, Object).
proposed(Key, new(event, Key)) :- proposes(Key, _Kind), not is_redundant(Key).
adds(in_batch(Batch, Event)) :- proposed(_Key, Event), goes_in(Batch).
adds(event(Event, Kind)) :- proposed(Key, Event), proposes(Key, Kind).
adds(about(Event, Role, Value)) :- proposed(Key, Event), with(Key, Role, Value).
adds(settled(Event)) :- proposed(Key, Event), is_certain(Key).
tells(proposed(Event)) :- proposed(_Key, Event).

% Unless it says otherwise, an event is of the player who controls its object, or its source.
adds(about(Event, "from", Zone)) :-
    proposed(Key, Event), proposes(Key, move), with(Key, object, Object), zone(Object, Zone).
adds(about(Event, player, Player)) :- proposed(Key, Event), with(Key, controller, Player).
is_unowned(Key, Event) :- proposed(Key, Event), 0 = { with(Key, (player; controller), _Player) }.
adds(about(Event, player, Player)) :-
    is_unowned(Key, Event), not proposes(Key, damage), with(Key, object, Object),
    controls(Player, Object).
adds(about(Event, player, Player)) :-
    is_unowned(Key, Event), proposes(Key, damage), with(Key, source, Source),
    controls(Player, Source).

% CR 614.5: an effect gets one opportunity, at an event and at all that takes its place.
adds(applied(Event, Watcher)) :-
    proposed(Key, Event), with(Key, by, Frame), has_applied(Frame, Watcher).
adds(applied(Event, Watcher)) :-
    proposed(Key, Event), arises_from(Key, Whole), applied(Whole, Watcher).
