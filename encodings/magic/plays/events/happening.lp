% The other events happen: life, counters, statuses, phasing, and winning or losing the game.
%
% In:  happens(Event)

#program act.

tells(happened(Event)) :- happens(Event).
then(20, 0, after(Batch)) :- is_happening, batch(Batch).
then(25, Frame, run(Frame, Block)) :- is_happening, batch(Batch), sequel(Batch, Frame, Block).
then(26, Event, Task) :- happens(Event), about(Event, then, Task).

befalls(Kind, Object) :- happens(Event), event(Event, Kind), about(Event, object, Object).

% "That much", "this way".
amount_of(Event, Amount) :- happens(Event), about(Event, amount, Amount).
amount_of(Event, 1) :- happens(Event), 0 = { about(Event, amount, _Amount) }.
numbers(Frame, Name) :- fills(Event, Frame), about(Event, into_number, Name).
notes(Frame, noted(Name), Total) :-
    numbers(Frame, Name), Total = #sum { Amount, Event : fills(Event, Frame),
        about(Event, into_number, Name), amount_of(Event, Amount);
        Before : knows(Frame, noted(Name), Before) }.

life_changes(Player, Amount, Event) :-
    happens(Event), event(Event, gain_life), about(Event, player, Player),
    about(Event, amount, Amount).
life_changes(Player, -Amount, Event) :-
    happens(Event), event(Event, lose_life), about(Event, player, Player),
    about(Event, amount, Amount).

recounts(Event, Holder, Kind, Amount) :-
    happens(Event), about(Event, "counter", Kind), about(Event, object, Holder),
    about(Event, amount, Amount).
counters_change(Holder, Kind, Amount, Event) :-
    recounts(Event, Holder, Kind, Amount), event(Event, put_counters).
counters_change(Holder, Kind, -Amount, Event) :-
    recounts(Event, Holder, Kind, Amount), event(Event, remove_counters).

adds(status(Object, "tapped")) :- befalls(tap, Object).
removes(status(Object, "tapped")) :- befalls(untap, Object).

removes(attached(Object, Host)) :- befalls((attach; unattach), Object), attached(Object, Host).
removes(host_left(Object)) :- befalls((attach; unattach), Object).
adds(attached(Object, Host)) :-
    happens(Event), event(Event, attach), about(Event, object, Object), about(Event, other, Host).
restamps(Object) :- befalls((attach; transform), Object).

% CR 701.27a, 701.27f.
turns_to(Object, Number) :- befalls(transform, Object), has(now, Object, reverse, (Number, _Face)).
removes(face_up(Object, 1 - Number); token_shows(Object, 1 - Number)) :- turns_to(Object, Number).
adds(token_shows(Token, Number)) :- turns_to(Token, Number), token_shows(Token, _Before).
adds(face_up(Object, Number)) :- turns_to(Object, Number), 0 = { token_shows(Object, _Before) }.
adds(outdated_by_transforming(Frame, Object)) :-
    turns_to(Object, _Number), knows(Frame, source, Object), stacked(Frame, _Level).

% CR 702.26b, 702.26g-h: what is attached to it phases out with it, and in again with it.
goes_with(Object, Host) :- befalls(phase_out, Host), attached(Object, Host), permanent(Object).
goes_with(Object, Host) :- goes_with(Host, _Other), attached(Object, Host), permanent(Object).
phases_out(Object, Host) :- goes_with(Object, Host).
phases_out(Object, Player) :-
    befalls(phase_out, Object), controls(Player, Object), 0 = { goes_with(Object, _Host) }.
adds(phased_out(Object, With, Place)) :- phases_out(Object, With), listed(Object, Place).
removes(object(Object); zone(Object, "battlefield"); listed(Object, Place)) :-
    phases_out(Object, _With), listed(Object, Place).
is_remembered(Object) :- phases_out(Object, _With).
leaves_combat(Object) :- phases_out(Object, _With).

phases_in(Object) :- befalls(phase_in, Object).
phases_in(Object) :- phases_in(Host), phased_out(Object, Host, _Place).
removes(phased_out(Object, With, Place)) :- phases_in(Object), phased_out(Object, With, Place).
adds(object(Object); zone(Object, "battlefield"); listed(Object, Place)) :-
    phases_in(Object), phased_out(Object, _With, Place).
removes(remembered(Object, Aspect, Value)) :- phases_in(Object), remembered(Object, Aspect, Value).

% CR 104.2b, 104.3, 104.4a.
has_lost(Player) :- happens(Event), event(Event, lose), about(Event, player, Player).
has_lost(Player) :-
    happens(Event), event(Event, win), about(Event, player, Winner), seat(Player, _Seat),
    Player != Winner.
adds(lost(Player)) :- has_lost(Player).
players_left(Count) :-
    has_lost(_Player), Count = #count { Player : seat(Player, _Seat), not has_lost(Player) }.
game_over :- players_left(Count), Count < 2.
adds(is_draw) :- players_left(0).
then(22, Player, leave(Player)) :- has_lost(Player), not game_over.
