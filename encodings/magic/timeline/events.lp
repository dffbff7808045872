% Where each object is, and in what state, once the listed events have happened (CR 400.7, 110.5).
%
% In:  the entries of input.lp
%      earlier(Entry)  left_earlier(Object)  departed_earlier(Object)   from transition.lp
% Out: the zones, statuses, attachments and timestamps of position.lp
%      renewed(Object)                one of these entries makes it a new object
%      outdated(Entry, Object)        the entry spoke of an object that has since become a new one
%      turn(Number, Player)  earlier_turn(Entry)

#program base.

% CR 400.7: an object that changes zones is a new object, with no memory of the old.
renewed(Object) :- renews(_Event, Object).
has_left(Object) :- renewed(Object).
has_left(Object) :- left_earlier(Object).
outdated(Entry, Object) :-
    renews(Event, Object), listed(Event, Then), listed(Entry, Place), Place < Then.
zone(Object, Zone) :- leaves(Event, Object, Zone), not outdated(Event, Object).
zone(Object, Zone) :- listed_zone(Object, Zone), 0 = { leaves(_Event, Object, _Zone) }.

% CR 400.7a, 110.2b, 708.4: a permanent spell that resolves keeps its effects, controller and face.
renews(Event, Object) :- leaves(Event, Object, _Zone), not resolves(Event, Object).
resolves(Event, Object) :-
    leaves(Event, Object, "battlefield"), listed_zone(Object, "stack"), not left_earlier(Object),
    0 = { last_move(Event, Object, _Move) }.
began_under(Object, Player) :- object(Object), controller(Object, Player), not earlier(Object).
default_controller(Object, Player) :-
    began_under(Object, Player), in_play(Object), not renewed(Object).

% CR 400.7d: what was paid or chosen in casting is true only of a permanent that was that spell.
not_cast(Object) :- token(Object).
not_cast(Object) :-
    leaves(Event, Object, "battlefield"), not outdated(Event, Object),
    not comes_from(Event, Object, "stack").

% The last zone change of an object before an entry.
last_move(Entry, Object, Event) :-
    leaves(Event, Object, _Zone), listed(Event, Then), listed(Entry, Place), Then < Place,
    #false : leaves(Other, Object, _Zone2), listed(Other, Between), Then < Between < Place.

comes_from(Event, Object, Zone) :-
    leaves(Event, Object, _Zone), listed_zone(Object, Zone),
    0 = { last_move(Event, Object, _Move) }.
comes_from(Event, Object, Zone) :-
    leaves(Event, Object, _Zone), last_move(Event, Object, Move), leaves(Move, Object, Zone).
departs(Event, Object) :- comes_from(Event, Object, "battlefield").

% CR 608.2h: a permanent that has left is known as it last was.
last_known(Object, Event) :- departs(Event, Object), not outdated(Event, Object).

% CR 113.7a: an ability resolves though its source has left, but "this" is then no object.
outdated(Entry, Source) :-
    source(Entry, Source), last_move(Entry, Source, Event), departs(Event, Source).
outdated(Entry, Source) :-
    source(Entry, Source), departed_earlier(Source), not earlier(Entry),
    0 = { last_move(Entry, Source, _Event) }.

% CR 400.7: what was chosen as a permanent entered is not the new object that it becomes.
chose_former(Chooser, Object) :-
    object(Chooser), choice(Chooser, "object", Object), renews(Event, Object),
    listed(Chooser, Place), listed(Event, Then), Place < Then,
    #false : leaves(Move, Chooser, _Zone), listed(Move, Later), Later > Then.

% CR 111.7.
token(Object) :- listed_status(Object, "token").
ceased(Object) :- token(Object), has_left(Object).

% CR 903.3: being a commander belongs to the card.
status(Object, "commander") :- listed_status(Object, "commander").
status(Object, Status) :-
    listed_status(Object, Status), not renewed(Object), Status = ("tapped"; "prototyped").
status(Object, Status) :-
    listed_status(Object, Status), not renewed(Object), Status = ("attacking"; "blocking"),
    not earlier_turn(Object).
status(Object, Status) :- listed_status(Object, Status), Status = ("entering"; "choices_open").
said(Object, "tapped") :- listed_status(Object, "untapped"), not renewed(Object).

% CR 514.2: damage wears off as the turn ends.
marked_damage(Object, Amount) :-
    damage(Object, Amount), not earlier_turn(Object), not renewed(Object).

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
zone(Entry, Zone) :- parted(Entry, Event), leaves(Event, _Object, Zone).
stamped(Entry, Event) :- parted(Entry, Event).

% CR 702.95e, 607.2a: a pair or a link does not outlast either object.
paired(Object, Other) :- paired_with(Object, Other), not has_left(Object), not has_left(Other).
exiled(Card, Object) :- exiled_with(Card, Object), not has_left(Card), not has_left(Object).

% CR 613.7d-g: entering a zone, attaching, turning over and transforming each give a timestamp.
stamps(Object, Object) :- object(Object), not earlier(Object).
stamps(Event, Object) :- leaves(Event, Object, _Zone).
stamps(Event, Object) :-
    attaches(Event, Object, Host), Host != nothing, Event != Object, not stays_put(Event).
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

% An effect that "continues until end of turn" outlives its source, with the timestamp that it had.
lingering(Event, Object, Ability) :-
    lingers(Ability), departs(Event, Object), not earlier_turn(Event), shows(Object, Face),
    face_ability(Face, _Rank, Ability).
lingers_on(Object, Entry) :-
    lingering(Event, Object, _Ability), listed(Event, Then), stamps(Entry, Object),
    listed(Entry, Place), Place < Then,
    #false : stamps(Other, Object), listed(Other, Between), Place < Between < Then.

% Turns are numbered from 0, and pass in the order of the seats.
last_turn(Number) :- Number = #count { Event : ends_turn(Event) }.
seats(Seats) :- Seats = #count { Player : seat(Player, _Seat) }.
turn(Number, Player) :-
    last_turn(Last), Number = 0..Last, first_active(First), seat(First, Start), seats(Seats),
    seat(Player, (Start + Number) \ Seats).
active(Player) :- last_turn(Last), turn(Last, Player).
earlier_turn(Entry) :- listed(Entry, Place), ends_turn(Event), listed(Event, Then), Place < Then.
