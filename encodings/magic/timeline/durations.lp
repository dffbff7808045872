% When the effect of a resolved spell or ability ends (CR 611.2a-b, 514.2).
%
% In:  makes(Entry, Index, Text)  duration(Text, Duration)  lasts_while(Text, Condition)
%      ended_for(Entry, Index, Object)   see for_as_long_as.lp
% Out: lasts/2  in_last_turn/2  released/3  lost_track/2  expired(Entry, Index)

#program base.

lasts(Entry, Index) :- makes(Entry, Index, _Text), not expired(Entry, Index).

made_in(Entry, Turn) :-
    makes(Entry, _Index, _Text), earlier_turn(Entry), listed(Entry, Place),
    Turn = #count { Event : ends_turn(Event), listed(Event, Then), Then < Place }.
own_later_turn(Entry, Turn) :-
    made_in(Entry, Made), controller(Entry, Player), turn(Turn, Player), Turn > Made.

expired(Entry, Index) :-
    makes(Entry, Index, Text), duration(Text, end_of_turn), earlier_turn(Entry).
expired(Entry, Index) :-
    makes(Entry, Index, Text), duration(Text, your_next_turn), own_later_turn(Entry, _Turn).
expired(Entry, Index) :-
    makes(Entry, Index, Text), duration(Text, end_of_your_next_turn),
    own_later_turn(Entry, Turn), not last_turn(Turn).
in_last_turn(Entry, Index) :-
    makes(Entry, Index, Text), duration(Text, end_of_your_next_turn), own_later_turn(Entry, _Turn).

expired(Entry, Index) :-
    makes(Entry, Index, Text), duration(Text, turned_face_down), source(Entry, Source),
    listed(Entry, Place), turned(Source, Then, down), Place < Then.

% CR 708.8: the values listed for a face-down permanent end as it turns face up.
released(Entry, Index, Object) :-
    lists_values(Entry, Index, Object), listed(Entry, Place), turned(Object, Then, up),
    Place < Then.

% CR 611.2b, 400.7: what it needed of its source cannot be true of a new object.
expired(Entry, Index) :-
    makes(Entry, Index, Text), lasts_while(Text, Condition), within(Condition, Selector),
    clause(Selector, Clause), anchor(Clause, self), source(Entry, Source), outdated(Entry, Source).

% A copy effect or a merger goes with the object that it made.
expired(Object, Index) :- makes(Object, Index, _Text), has_left(Object).
expired(Entry, Index) :- makes(Entry, Index, _Text), parted(Entry, _Event).
expired(Entry, Index) :-
    ended_for(Entry, Index, _Object),
    ended_for(Entry, Index, Object) : fixed_object(Entry, Index, Object).

released(Entry, Index, Object) :- ended_for(Entry, Index, Object).
released(Entry, Index, Object) :- fixed_object(Entry, Index, Object), outdated(Entry, Object).
released(Entry, Index, Object) :- lists_values(Entry, Index, Object), outdated(Entry, Object).
lost_track(Entry, Object) :- source(Entry, Object), outdated(Entry, Object).
lost_track(Entry, Object) :- target(Entry, _Index, _Number, Object), outdated(Entry, Object).
