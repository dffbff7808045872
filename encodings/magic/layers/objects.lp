% What each object is before any effect applies (CR 613.1).
%
% In:  layout(Object, Layout)  card_face(Object, Number, Face)  listed_face(Object, Number)
%      face_value(Face, Aspect, Value)  face_ability(Face, Rank, Ability)
%      puts(Entry, Object, Kind, Count)
%      copied_reverse(Token, Number, Face)   the face of its original that was not up
%      shows_reverse(Object)                 a look back asks for that face
% Out: has(now(at(Run, 0)), Object, Aspect, Value)  counters(Run, Object, Kind, Count)
%      printed(Object, Aspect, Value)  located(Run, Zone, Object)
%      unlocked(Object, Number)  token_shows(Token, Number)  never_paid(Object, Name)
%
% An ability is had as the value ability(Via, Rank, Ability, Parameter). Via says how it came:
% printed, copied(Effect), taken (as text), granted(Effect), borrowed(Effect, From, Via) or
% land_type.

#program base.

in_play(Object) :- zone(Object, ("battlefield"; "stack")).

% CR 712.8a, 710.2, 715.4, 718.4: elsewhere, a card is its first face.
face_up(Object, Number) :-
    object(Object), listed_face(Object, Listed), in_play(Object), not has_left(Object),
    layout(Object, (transform; modal)), times_turned(Object, Turns), Number = (Listed + Turns) \ 2.
face_up(Object, Turns \ 2) :-
    has_left(Object), zone(Object, "battlefield"), layout(Object, (transform; modal)),
    times_turned(Object, Turns).
face_up(Object, 1) :- shows_reverse(Object), not in_play(Object).
face_up(Object, Number) :-
    listed_face(Object, Number), in_play(Object), not has_left(Object),
    layout(Object, (flip; adventure; prototype; split)).
shows(Object, Face) :- face_up(Object, Number), card_face(Object, Number, Face).
shows(Object, Face) :-
    card_face(Object, 0, Face), not room(Object), 0 = { face_up(Object, _Number) }.

double_faced(Object) :-
    layout(Object, (transform; modal)), card_face(Object, 1, _Face), not single_faced(Object).
may_turn(Object) :- layout(Object, (transform; modal)).
may_turn(Object) :- token_face(Object, _Number, _Face).
times_turned(Object, Turns) :-
    may_turn(Object), Turns = #count {
        Event : transforms(Event, Object), not outdated(Event, Object), double_faced(Object);
        reverse : shows_reverse(Object) }.

% CR 707.8a: a token copy has two faces if its original has, and enters with the same one up.
token_face(Token, Number, Face) :- copied_reverse(Token, Number, Face).
token_face(Token, 1 - Number, Face) :-
    copied_reverse(Token, Number, _Reverse), copied(Token, 0, _It, Face).
double_faced(Token) :- copied_reverse(Token, _Number, _Face).
single_faced(Token) :-
    listed_status(Token, "token"), source(Token, Token),
    0 = { copied_reverse(Token, _Number, _Face) }.
token_began(Token, Number) :- token_face(Token, Number, _Face), listed_face(Token, Number).
token_began(Token, 1 - Number) :-
    copied_reverse(Token, Number, _Face), 0 = { listed_face(Token, _Listed) }.
token_shows(Token, (Number + Turns) \ 2) :- token_began(Token, Number), times_turned(Token, Turns).

% CR 709.4: a split card is both its halves.
shows(Object, Face) :-
    layout(Object, split), not room(Object), card_face(Object, _Number, Face),
    0 = { face_up(Object, _Number2) }.

% CR 709.5: a Room has its type line and what its unlocked doors say. Both halves are copiable.
room(Object) :-
    layout(Object, split), card_face(Object, 0, Face), face_value(Face, enchantment_type, "Room").
printed(Object, half, (Number, Face)) :- room(Object), card_face(Object, Number, Face).
printed(Object, Aspect, Value) :-
    room(Object), card_face(Object, 0, Face), face_value(Face, Aspect, Value),
    not of_door(Aspect), Aspect != mana_value.
of_door(name; mana_cost; color).
shows(Object, Face) :- room(Object), unlocked(Object, Number), card_face(Object, Number, Face).

% CR 709.5c-d: a door is unlocked by casting it. Any permanent may have the designation.
door("left_unlocked", 0; "right_unlocked", 1).
unlocked(Object, Number) :- room(Object), face_up(Object, Number).
unlocked(Object, Number) :-
    listed_status(Object, Status), door(Status, Number), in_play(Object), not has_left(Object).
unlocked(Object, Number) :- recast(Object, Number).
unlocked(Object, 0..1) :- room(Object), not in_play(Object).
unlocked(Object, 0..1) :- taken_as_unlocked(Object).
taken_as_unlocked(Object) :-
    room(Object), in_play(Object), not names_doors(Object), not not_cast(Object),
    not source(Object, Object), not began_face_down(Object).
began_face_down(Object) :- listed_status(Object, "face_down"), not has_left(Object).
recast(Object, Number) :-
    room(Object), listed_face(Object, Number), has_left(Object), in_play(Object),
    not not_cast(Object).
names_doors(Object) :- room(Object), face_up(Object, _Number).
names_doors(Object) :- recast(Object, _Number).
names_doors(Object) :- listed_status(Object, "doors_named"), not has_left(Object).

% CR 707.10: a copy of a spell has the half that was cast.
copied_spell(Copy, Spell) :-
    source(Copy, Copy), target(Copy, 0, _Slot, Spell), listed_zone(Spell, "stack"),
    0 = { last_move(Copy, Spell, _Event) }.
copies_spell(Copy) :- copied_spell(Copy, _Spell).
unlocked(Copy, Number) :-
    copied_spell(Copy, Spell), room(Spell), listed_face(Spell, Number), not names_doors(Copy),
    not has_left(Copy).

status(Object, "transformed") :-
    layout(Object, transform), face_up(Object, 1), 0 = { token_shows(Object, _Number) }.
status(Token, "transformed") :- token_shows(Token, 1), not layout(Token, modal).

% CR 702.176a: time counters are taken to show that this cost was paid, where it can have been.
cost_fact("impending_cost_paid", "impending").
may_have_paid(Object, Name) :-
    cost_fact(Name, Keyword), kind(Ability, keyword(Keyword)), not not_cast(Object),
    printed(Object, ability, ability(_Via, _Rank, Ability, _Parameter)), not source(Object, Object).
never_paid(Object, Name) :-
    cost_fact(Name, Keyword), kind(_Ability, keyword(Keyword)), object(Object),
    not may_have_paid(Object, Name).

% CR 710.1c: flipping changes neither the mana cost nor the colour.
from_front(Object, (mana_cost; color)) :- layout(Object, flip).
printed(Object, Aspect, Value) :-
    from_front(Object, Aspect), card_face(Object, 0, Face), face_value(Face, Aspect, Value).
printed(Object, Aspect, Value) :-
    shows(Object, Face), face_value(Face, Aspect, Value), Aspect != mana_value,
    not from_front(Object, Aspect).

% CR 202.3b, 202.3d: a transformed permanent has its front's mana value; halves add up.
cost_value(Object, Value) :-
    layout(Object, (transform; flip)), card_face(Object, 0, Face),
    face_value(Face, mana_value, Value).
cost_value(Object, Value) :-
    layout(Object, (normal; modal; adventure; prototype)), shows(Object, Face),
    face_value(Face, mana_value, Value).
cost_value(Object, Value) :-
    layout(Object, split),
    Value = #sum { Half, Face : shows(Object, Face), face_value(Face, mana_value, Half) }.

% CR 202.3e: X counts only on the stack.
printed(Object, mana_value, Value) :- cost_value(Object, Value), not has_x(Object).
has_x(Object) :- zone(Object, "stack"), choice(Object, "x", _Number).
printed(Object, mana_value, Value + Number * Symbols) :-
    has_x(Object), cost_value(Object, Value), choice(Object, "x", Number),
    Symbols = #count { Face, Place : shows(Object, Face), variable_symbol(Face, Place) }.

printed(Object, ability, ability(printed, Rank, Ability, Parameter)) :-
    shows(Object, Face), face_ability(Face, Rank, Ability), parameter(Ability, Parameter).

printed(Object, owner, Player) :- owner(Object, Player).
printed(Object, zone, Zone) :- zone(Object, Zone).

% CR 110.2, 108.4a: outside the battlefield and the stack, its owner stands for a controller.
keeps_controller(Object) :- in_play(Object), not has_left(Object).
printed(Object, controller, Player) :- keeps_controller(Object), controller(Object, Player).
printed(Object, controller, Player) :- owner(Object, Player), not keeps_controller(Object).

has(now(at(Run, 0)), Object, Aspect, Value) :- present(Run, Object), printed(Object, Aspect, Value).
has(now(at(Run, 0)), Entry, wording, (Word, Now)) :-
    present(Run, Entry), fixed_word(Entry, Word, Now).

located(Run, Zone, Object) :- present(Run, Object), zone(Object, Zone).

% CR 306.5b, 310.4b, 714.3a: it entered with the counters of its type, unless listed otherwise.
entered_as(Object, Face) :-
    copied(Object, _Index, _It, Face), object(Object), 0 = { token_began(Object, _Number) }.
entered_as(Token, Face) :- token_began(Token, Number), token_face(Token, Number, Face).
entered_as(Object, Face) :-
    listed_face(Object, Number), card_face(Object, Number, Face),
    0 = { copied(Object, _Index, _It, _Face) }.
enters_with(Face, "loyalty", Count) :- face_value(Face, loyalty, Count).
enters_with(Face, "defense", Count) :- face_value(Face, defense, Count).
enters_with(Face, "lore", 1) :- face_value(Face, enchantment_type, "Saga").
lists_counters(Object, Kind) :- puts(Object, Object, Kind, _Count).
lists_counters(Object, "lore") :- puts(_Entry, Object, "lore", _Count).
adds_counters(Object, Object, Kind, Count) :-
    entered_as(Object, Face), enters_with(Face, Kind, Count), listed_zone(Object, "battlefield"),
    not lists_counters(Object, Kind), not listed_status(Object, "face_down").
adds_counters(Event, Object, Kind, Count) :-
    leaves(Event, Object, "battlefield"), arrives_as(Object, Face), enters_with(Face, Kind, Count),
    not began_face_down(Object).
arrives_as(Object, Face) :-
    entered_as(Object, Face), resolves(_Event, Object), not has_left(Object).
arrives_as(Object, Face) :- shows(Object, Face), has_left(Object).
adds_counters(Entry, Object, Kind, Count) :- puts(Entry, Object, Kind, Count).

% CR 704.5q: the scarcer kind goes, and as many of the other. No counter comes after this event.
opposed("+1/+1", "-1/-1"; "-1/-1", "+1/+1").
before_cancelling(Object, Kind, Total) :-
    cancels_counters(_Event, Object), opposed(Kind, _Other),
    Total = #sum { Count, Entry : puts(Entry, Object, Kind, Count), not outdated(Entry, Object) }.
cancelled(Object, Kind, all) :-
    opposed(Kind, Other), before_cancelling(Object, Kind, Count),
    before_cancelling(Object, Other, Pairs), Count <= Pairs.
cancelled(Object, Kind, pairs(Pairs)) :-
    opposed(Kind, Other), before_cancelling(Object, Kind, Count),
    before_cancelling(Object, Other, Pairs), Count > Pairs.

% CR 122.2: counters do not follow an object to another zone.
put_on(Run, Entry, Object, Kind, Count) :-
    adds_counters(Entry, Object, Kind, Count), present(Run, Entry), present(Run, Object),
    not outdated(Entry, Object), Count > 0, not cancelled(Object, Kind, all).
counters(Run, Object, Kind, Total) :-
    put_on(Run, _Entry, Object, Kind, _Count), Total > 0,
    Total = #sum { Count, Entry : put_on(Run, Entry, Object, Kind, Count);
                   -Pairs : cancelled(Object, Kind, pairs(Pairs)) }.
has(now(at(Run, 0)), Object, counter, Kind) :- put_on(Run, _Entry, Object, Kind, _Count).
