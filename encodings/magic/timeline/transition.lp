% From one position to the next. The entries that come between are stated as on any board, after all
% that the position holds. A whole board starts from no position, and needs none of this.
%
% In:  was(Fact)                  a fact of position.lp, before the entries
% Out: next_state(Member, Fact)   and after them. Member is an object, an effect's entry, or `game`
%      earlier(Entry)             it is of the position, and none of the entries

#program base.

% The position stands at the head of the list, with each object as it now is.
earlier(Entry) :- was(listed(Entry, _Place)).
listed(Entry, Place) :- was(listed(Entry, Place)).
first_active(Player) :- was(active(Player)).
listed_zone(Object, Zone) :- was(zone(Object, Zone)).
listed_status(Object, Status) :- was(status(Object, Status)).
listed_status(Object, "token") :- was(token(Object)).
began_up(Object, Number) :- was(face_up(Object, Number)).
token_began_up(Token, Number) :- was(token_shows(Token, Number)).
began_under(Object, Player) :- was(default_controller(Object, Player)).
stamps(Entry, Object) :- was(stamped(Object, Entry)).
damage(Object, Amount) :- was(marked_damage(Object, Amount)).
attaches(Object, Object, Host) :- was(attached(Object, Host)).
paired_with(Object, Other) :- was(paired(Object, Other)).
exiled_with(Card, Object) :- was(exiled(Card, Object)).
left_earlier(Object) :- was(has_left(Object)).
departed_earlier(Object) :- was(last_known(Object, _Event)).

counter_size(Kind, Power, Toughness) :- was(counter_size(Kind, Power, Toughness)).
puts(Entry, Holder, Kind, Count) :-
    was(counters_put(Entry, Holder, Kind, Count)), not was(counters_by_type(Entry, Holder, Kind)).
enters_by_type(Entry, Object, Kind, Count) :-
    was(counters_put(Entry, Object, Kind, Count)), was(counters_by_type(Entry, Object, Kind)).

% CR 400.7: these stay so until the object becomes a new one.
said(Object, Status) :- was(said(Object, Status)), not renewed(Object).
unlocked(Object, Number) :- was(unlocked(Object, Number)), not renewed(Object).
counters_removed(Object, Kind, Count) :-
    was(counters_removed(Object, Kind, Count)), not renewed(Object).
not_cast(Object) :- was(not_cast(Object)), not renewed(Object).
began_face_down(Object) :- was(began_face_down(Object)), not renewed(Object).
entered_beside(Object, Source) :- was(entered_beside(Object, Source)), not renewed(Object).
last_known(Object, Event) :- was(last_known(Object, Event)), not renewed(Object).
chose_former(Chooser, Object) :-
    was(chose_former(Chooser, Object)), 0 = { leaves(_Event, Chooser, _Zone) }.
host_left(Object) :-
    was(host_left(Object)), not renewed(Object), 0 = { attaches(_Event, Object, _Host) }.

copies_spell(Object) :- was(copies_spell(Object)).
lingers_on(Object, Entry) :- was(lingers_on(Object, Entry)), last_turn(0).
hides(Entry) :- was(hides(Entry)), covers(Entry, Object), 0 = { turns(_Event, Object, up) }.

% CR 611.2a-b: an effect that has ended, or let go of an object, never begins again.
expired(Entry, Index) :- earlier(Entry), makes(Entry, Index, _Text), not was(lasts(Entry, Index)).
expired(Entry, Index) :- was(in_last_turn(Entry, Index)), earlier_turn(Entry).
in_last_turn(Entry, Index) :- was(in_last_turn(Entry, Index)).
has_held(Entry, Index, Object) :- was(has_held(Entry, Index, Object)).
ended_for(Entry, Index, Object) :- was(ended_for(Entry, Index, Object)).
released(Entry, Index, Object) :- was(released(Entry, Index, Object)).
lost_track(Entry, Object) :- was(lost_track(Entry, Object)).

% The next position. An entry that has no object and no lasting effect is no part of it.
next_state(game, active(Player)) :- active(Player).

next_state(Object, zone(Object, Zone)) :- zone(Object, Zone).
next_state(Object, stamped(Object, Entry)) :- stamped(Object, Entry).
next_state(Object, default_controller(Object, Player)) :- default_controller(Object, Player).
next_state(Object, status(Object, Status)) :- status(Object, Status).
next_state(Object, said(Object, Status)) :- said(Object, Status).
next_state(Object, face_up(Object, Number)) :- face_up(Object, Number).
next_state(Token, token_shows(Token, Number)) :- token_shows(Token, Number).
next_state(Object, unlocked(Object, Number)) :- unlocked(Object, Number).
next_state(Object, marked_damage(Object, Amount)) :- marked_damage(Object, Amount).
next_state(Object, attached(Object, Host)) :- attached(Object, Host).
next_state(Object, host_left(Object)) :- host_left(Object).
next_state(Object, paired(Object, Other)) :- paired(Object, Other).
next_state(Card, exiled(Card, Object)) :- exiled(Card, Object).
next_state(Chooser, chose_former(Chooser, Object)) :- chose_former(Chooser, Object).
next_state(Object, token(Object)) :- token(Object).
next_state(Token, ceased(Token)) :- ceased(Token).
next_state(Object, has_left(Object)) :- has_left(Object).
next_state(Object, not_cast(Object)) :- not_cast(Object).
next_state(Object, copies_spell(Object)) :- copies_spell(Object).
next_state(Object, began_face_down(Object)) :- began_face_down(Object).
next_state(Object, entered_beside(Object, Source)) :- entered_beside(Object, Source).
next_state(Object, last_known(Object, Event)) :- last_known(Object, Event).
next_state(Object, lingers_on(Object, Entry)) :- lingers_on(Object, Entry).

% The game holds the counters of a player, and of an object that is only listed later.
holds_counters(Object, Object) :- object(Object).
holds_counters(game, Holder) :- counters_put(_Entry, Holder, _Kind, _Count), not object(Holder).
next_state(Member, counters_put(Entry, Holder, Kind, Count)) :-
    counters_put(Entry, Holder, Kind, Count), holds_counters(Member, Holder).
next_state(Object, counters_removed(Object, Kind, Count)) :- counters_removed(Object, Kind, Count).
next_state(Object, counters_by_type(Entry, Object, Kind)) :- counters_by_type(Entry, Object, Kind).
next_state(Member, counter_size(Kind, Power, Toughness)) :-
    next_state(Member, counters_put(_Entry, _Object, Kind, _Count)),
    counter_size(Kind, Power, Toughness).

in_effect(Entry) :- lasts(Entry, _Index).
next_state(Entry, lasts(Entry, Index)) :- lasts(Entry, Index).
next_state(Entry, in_last_turn(Entry, Index)) :- in_last_turn(Entry, Index), lasts(Entry, Index).
next_state(Entry, has_held(Entry, Index, Object)) :-
    has_held(Entry, Index, Object), lasts(Entry, Index).
next_state(Entry, ended_for(Entry, Index, Object)) :-
    ended_for(Entry, Index, Object), lasts(Entry, Index).
next_state(Entry, released(Entry, Index, Object)) :-
    released(Entry, Index, Object), lasts(Entry, Index).
next_state(Entry, lost_track(Entry, Object)) :- lost_track(Entry, Object), in_effect(Entry).
next_state(Entry, hides(Entry)) :- hides(Entry), in_effect(Entry).

% Each keeps the places of the entries that gave it a timestamp.
dates(Entry, Entry) :- in_effect(Entry).
dates(Object, Object) :- zone(Object, _Zone).
dates(Entry, Member) :-
    next_state(Member, (stamped(_Object, Entry); counters_put(Entry, _Object, _Kind, _Count);
        last_known(_Object, Entry); lingers_on(_Object, Entry))).
next_state(Member, listed(Entry, Place)) :- dates(Entry, Member), listed(Entry, Place).

#show next_state/2.  #show unanswerable/2.
