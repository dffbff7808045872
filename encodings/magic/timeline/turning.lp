% Which face is up, which doors are unlocked, and what is face down (CR 708 to 712, 730.2).
%
% In:  listed_face(Object, Number)  listed_status(Object, Status)  turns(Event, Object, up | down)
%      transforms(Event, Object)
%      shows_reverse(Object)         a token that copies it asks for the face that is not up
% Out: face_up/2  token_shows/2  unlocked/2  status/2  began_face_down/1  copies_spell/1  hides/1
%      turned(Object, Place, up | down)  token_began(Token, Number)

#program base.

% CR 712.8a, 710.2, 715.4, 718.4: only a permanent or a spell has another face up than its first.
began_up(Object, Number) :- listed_face(Object, Number), not earlier(Object).
face_up(Object, Number) :-
    object(Object), began_up(Object, First), in_play(Object), not renewed(Object),
    layout(Object, (transform; modal)), times_turned(Object, Turns), Number = (First + Turns) \ 2.
face_up(Object, Turns \ 2) :-
    renewed(Object), zone(Object, "battlefield"), layout(Object, (transform; modal)),
    times_turned(Object, Turns).
face_up(Object, 1) :- shows_reverse(Object), not in_play(Object).
face_up(Object, Number) :-
    began_up(Object, Number), in_play(Object), not renewed(Object),
    layout(Object, (flip; adventure; prototype; split)).

may_turn(Object) :- layout(Object, (transform; modal)).
may_turn(Object) :- token_face(Object, _Number, _Face).
times_turned(Object, Turns) :-
    may_turn(Object), Turns = #count {
        Event : transforms(Event, Object), not outdated(Event, Object), double_faced(Object);
        reverse : shows_reverse(Object) }.

% CR 707.8a: a token copy enters with the same face up as its original has.
token_began(Token, Number) :- token_face(Token, Number, _Face), listed_face(Token, Number).
token_began(Token, 1 - Number) :-
    copied_reverse(Token, Number, _Face), 0 = { listed_face(Token, _Listed) }.
token_began_up(Token, Number) :- token_began(Token, Number), not earlier(Token).
token_shows(Token, (Number + Turns) \ 2) :-
    token_began_up(Token, Number), times_turned(Token, Turns).

% CR 709.5c-d: a door is unlocked by casting it. Any permanent may have the designation.
door("left_unlocked", 0; "right_unlocked", 1).
unlocked(Object, Number) :- room(Object), face_up(Object, Number).
unlocked(Object, Number) :-
    listed_status(Object, Status), door(Status, Number), in_play(Object), not renewed(Object).
unlocked(Object, Number) :- recast(Object, Number).
unlocked(Object, 0..1) :- room(Object), not in_play(Object).
unlocked(Object, 0..1) :- taken_as_unlocked(Object).
taken_as_unlocked(Object) :-
    room(Object), in_play(Object), not names_doors(Object), not not_cast(Object),
    not source(Object, Object), not began_face_down(Object), renewed(Object) : earlier(Object).
recast(Object, Number) :-
    room(Object), listed_face(Object, Number), renewed(Object), in_play(Object),
    not not_cast(Object).
names_doors(Object) :- room(Object), face_up(Object, _Number).
names_doors(Object) :- recast(Object, _Number).
names_doors(Object) :- listed_status(Object, "doors_named"), not renewed(Object).

% CR 707.10: a copy of a spell has the half that was cast.
copied_spell(Copy, Spell) :-
    source(Copy, Copy), target(Copy, 0, _Slot, Spell), listed_zone(Spell, "stack"),
    not left_earlier(Spell), 0 = { last_move(Copy, Spell, _Event) },
    not earlier(Spell) : earlier(Copy).
copies_spell(Copy) :- copied_spell(Copy, _Spell).
unlocked(Copy, Number) :-
    copied_spell(Copy, Spell), room(Spell), listed_face(Spell, Number), not names_doors(Copy),
    not has_left(Copy).

% CR 708: the last turning counts.
turned(Object, Place, Way) :- turns(Event, Object, Way), listed(Event, Place).
turned(Object, 0, down) :- listed_status(Object, "face_down").
status(Object, "face_down") :-
    turned(Object, Place, down), not renewed(Object), Other <= Place : turned(Object, Other, up).
status(Object, "cloaked") :- listed_status(Object, "cloaked"), 0 = { turns(_Event, Object, _Way) }.
said(Object, "face_down") :- turns(_Event, Object, up).
began_face_down(Object) :-
    listed_status(Object, "face_down"), not earlier(Object), not renewed(Object).

% CR 730.2e-f: a card on top makes it face up. What is beneath stays down until the whole turns up.
goes_on_top(Entry, Object, Place) :- covers(Entry, Object), listed(Entry, Place), not earlier(Entry).
turned(Object, Place, up) :- goes_on_top(_Entry, Object, Place).
hides(Entry) :-
    goes_on_top(Entry, Object, Then), turned(Object, Place, down), Place < Then,
    #false : turns(Event, Object, up), listed(Event, Later), Place < Later;
    #false : goes_on_top(_Other, Object, Between), Place < Between < Then.
