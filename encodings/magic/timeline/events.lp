% Where each object is, and in what state, once the listed events have happened (CR 400.7, 110.5).
%
% In:  listed(Entry, Place)  object(Object)  listed_zone(Object, Zone)
%      listed_status(Object, Status)
%      leaves(Event, Object, Zone)  attaches(Entry, Object, Host)  turns(Event, Object, up | down)
%      transforms(Event, Object)  ends_turn(Event)  seat(Player, Seat)  first_active(Player)
% Out: present(Run, Entry)  zone(Object, Zone)  status(Object, Status)  attached(Object, Host)
%      outdated(Entry, Object)        the entry spoke of an object that has since become a new one
%      stamped(Object, Entry)         the entry that gave the object its timestamp
%      not_cast(Object)               a token, or a card that was put onto the battlefield
%      has_left(Object)               it has become a new object at some time
%      turn(Number, Player)  active(Player)  earlier_turn(Entry)

#program base.

present(Run, Entry) :- run(Run), listed(Entry, _Place), not absent(Run, Entry), not ceased(Entry).

% CR 400.7: an object that changes zones is a new object, with no memory of the old.
has_left(Object) :- renews(_Event, Object).
outdated(Entry, Object) :-
    renews(Event, Object), listed(Event, Then), listed(Entry, Place), Place < Then.
zone(Object, Zone) :- leaves(Event, Object, Zone), not outdated(Event, Object).
zone(Object, Zone) :- listed_zone(Object, Zone), 0 = { leaves(_Event, Object, _Zone) }.

% CR 400.7a, 110.2b, 708.4: a permanent spell that resolves keeps its effects, controller and face.
renews(Event, Object) :- leaves(Event, Object, _Zone), not resolves(Event, Object).
resolves(Event, Object) :-
    leaves(Event, Object, "battlefield"), listed_zone(Object, "stack"),
    0 = { last_move(Event, Object, _Move) }.

% CR 400.7d: what was paid or chosen in casting is true only of a permanent that was that spell.
not_cast(Object) :- listed_status(Object, "token").
not_cast(Object) :-
    leaves(Event, Object, "battlefield"), not outdated(Event, Object), not from_stack(Event).
from_stack(Event) :- resolves(Event, _Object).
from_stack(Event) :-
    leaves(Event, Object, "battlefield"), last_move(Event, Object, Casting),
    leaves(Casting, Object, "stack").

% The last zone change of an object before an entry.
last_move(Entry, Object, Event) :-
    leaves(Event, Object, _Zone), listed(Event, Then), listed(Entry, Place), Then < Place,
    #false : leaves(Other, Object, _Zone2), listed(Other, Between), Then < Between < Place.

% CR 113.7a: an ability resolves though its source has left, but "this" is then no object.
outdated(Entry, Source) :-
    source(Entry, Source), last_move(Entry, Source, Event), departs(Event, Source).
departs(Event, Object) :-
    leaves(Event, Object, _Zone), listed_zone(Object, "battlefield"),
    0 = { last_move(Event, Object, _Move) }.
departs(Event, Object) :-
    leaves(Event, Object, _Zone), last_move(Event, Object, Arrival),
    leaves(Arrival, Object, "battlefield").

% CR 111.7; and 730.2d: a merged permanent is a token only if its topmost component is.
status(Object, "token") :- listed_status(Object, "token"), not covered(Object).
covered(Object) :- covers(_Entry, Object).
covers(Entry, Object) :-
    makes(Entry, Index, Text), change(Text, _Index, merge(over)),
    target(Entry, Index, _Number, Object).
ceased(Object) :- listed_status(Object, "token"), has_left(Object).

% CR 903.3: being a commander belongs to the card.
status(Object, "commander") :- listed_status(Object, "commander").
status(Object, Status) :-
    listed_status(Object, Status), not has_left(Object), Status = ("tapped"; "prototyped").
status(Object, Status) :-
    listed_status(Object, Status), not has_left(Object), Status = ("attacking"; "blocking"),
    not earlier_turn(Object).
status(Object, "entering") :- listed_status(Object, "entering").
status(Object, "attached") :- attached(Object, _Host).
status(Object, "paired") :- paired(Object, _Other).

% CR 708: the last turning counts.
turned(Object, Place, Way) :- turns(Event, Object, Way), listed(Event, Place).
turned(Object, 0, down) :- listed_status(Object, "face_down").
status(Object, "face_down") :-
    turned(Object, Place, down), not has_left(Object), Other <= Place : turned(Object, Other, up).
status(Object, "cloaked") :- listed_status(Object, "cloaked"), 0 = { turns(_Event, Object, _Way) }.

% CR 730.2e-f: a card on top makes it face up. What is beneath stays down until the whole turns up.
turned(Object, Place, up) :- covers(Entry, Object), listed(Entry, Place).
hides(Entry) :-
    covers(Entry, Object), listed(Entry, Then), turned(Object, Place, down), Place < Then,
    #false : turns(Event, Object, up), listed(Event, Later), Place < Later;
    #false : covers(Other, Object), listed(Other, Between), Place < Between < Then.

moved_on(Entry, Object) :-
    attaches(Entry, Object, _Host), attaches(Later, Object, _Host2),
    listed(Entry, Place), listed(Later, Then), Place < Then.
attached(Object, Host) :-
    attaches(Entry, Object, Host), Host != nothing, not moved_on(Entry, Object),
    not outdated(Entry, Object), not outdated(Entry, Host).

host_left(Object) :-
    attaches(Entry, Object, Host), not moved_on(Entry, Object), not outdated(Entry, Object),
    outdated(Entry, Host).

% CR 730.3: when a merged permanent leaves, each of its cards is an object again.
parted(Entry, Event) :- merges(Entry, Host), renews(Event, Host), outdated(Entry, Host).
merges(Entry, Host) :-
    makes(Entry, Index, Text), change(Text, _Index, merge(_Side)),
    target(Entry, Index, _Number, Host).
zone(Entry, Zone) :- parted(Entry, Event), leaves(Event, _Object, Zone).
owner(Entry, Player) :- parted(Entry, _Event), merges(Entry, Host), owner(Host, Player).
controller(Entry, Player) :- parted(Entry, _Event), owner(Entry, Player).
stamped(Entry, Event) :- parted(Entry, Event).

% CR 702.95e, 607.2a: a pair or a link does not outlast either object.
paired(Object, Other) :- paired_with(Object, Other), not has_left(Object), not has_left(Other).
paired(Other, Object) :- paired(Object, Other).
exiled(Card, Object) :- exiled_with(Card, Object), not has_left(Card), not has_left(Object).

% CR 613.7d-g: entering a zone, attaching, turning over and transforming each give a timestamp.
stamps(Object, Object) :- object(Object).
stamps(Event, Object) :- leaves(Event, Object, _Zone).
stamps(Event, Object) :- attaches(Event, Object, Host), Host != nothing, not stays_put(Event).
stamps(Event, Object) :- turns(Event, Object, _Way).
stamps(Event, Object) :- transforms(Event, Object), not single_faced(Object).
restamped(Entry, Object) :-
    stamps(Entry, Object), stamps(Later, Object), listed(Entry, Place), listed(Later, Then),
    Place < Then.
stamped(Object, Entry) :- stamps(Entry, Object), not restamped(Entry, Object).

% CR 701.3b: attaching it to what it is already attached to does nothing.
stays_put(Event) :-
    attaches(Event, Object, Host), listed(Event, Then),
    attaches(Entry, Object, Host), listed(Entry, Place), Place < Then,
    #false : attaches(Other, Object, _Host), listed(Other, Between), Place < Between < Then;
    #false : renews(Other, Moved), Moved = (Object; Host), listed(Other, Between),
             Place < Between < Then.

% Turns are numbered from 0, and pass in the order of the seats.
last_turn(Number) :- Number = #count { Event : ends_turn(Event) }.
seats(Seats) :- Seats = #count { Player : seat(Player, _Seat) }.
turn(Number, Player) :-
    last_turn(Last), Number = 0..Last, first_active(First), seat(First, Start), seats(Seats),
    seat(Player, (Start + Number) \ Seats).
active(Player) :- last_turn(Last), turn(Last, Player).
earlier_turn(Entry) :- listed(Entry, Place), ends_turn(Event), listed(Event, Then), Place < Then.
