% Adds entries to the board: each slot is empty or holds one kit. A kit is stated as an entry is,
% but is not listed. A slot has steps of its own; a kit has none, so a large pool stays cheap.
%
% In:  slot(Slot)                    slot(1), slot(2), ...
%      kit(Kit, Number)              Number is shared by the kits that are variants of one entry
%      variant_of(Kit, Entry)        other kits call it by this id
%      requires(Kit, Entry)          it names that entry of the pool
%      roams(Kit)                    an Aura or Equipment, to be attached to anything that suits it
% Out: holds(Slot, Kit)  filled(Slot)  stands_for(Slot, Kit)  and all that is so of an entry

#defined absent/2. #defined attaches/3. #defined exiled_with/2. #defined has_left/1. #defined kit/2.
#defined lands_on/2. #defined listed/2. #defined listed_zone/2. #defined paired_with/2.
#defined requires/2. #defined roams/1. #defined run/1. #defined seat/2. #defined slot/1.
#defined suits/1. #defined variant_of/2.

#program base.

searching.

{ holds(Slot, Kit) : kit(Kit, _Number) } 1 :- slot(Slot).
filled(Slot) :- holds(Slot, _Kit).
stands_for(Slot, Kit) :- holds(Slot, Kit).
stands_for(Player, Player) :- seat(Player, _Seat).
stands_for(Slot, Entry) :- holds(Slot, Kit), variant_of(Kit, Entry).

% Slots are interchangeable, so they fill from the first, in the order of the pool.
at_least(Slot, Number) :- holds(Slot, Kit), kit(Kit, Number).
at_least(Slot, Number - 1) :- at_least(Slot, Number), Number > 0.
:- filled(slot(Index)), Index > 1, not filled(slot(Index - 1)).
:- holds(slot(Index), Kit), kit(Kit, Number), at_least(slot(Index - 1), Number).

in_use(Entry) :- stands_for(_Slot, Entry).
:- holds(_Slot, Kit), requires(Kit, Entry), not in_use(Entry).

present(Run, Slot) :- run(Run), filled(Slot), not absent(Run, Slot).
stamped(Slot, Slot) :- slot(Slot).

printed(Slot, Aspect, Value) :- holds(Slot, Kit), printed(Kit, Aspect, Value).
zone(Slot, Zone) :- holds(Slot, Kit), listed_zone(Kit, Zone).
owner(Slot, Player) :- holds(Slot, Kit), owner(Kit, Player).
controller(Slot, Player) :- holds(Slot, Kit), controller(Kit, Player).
status(Slot, Status) :- holds(Slot, Kit), status(Kit, Status).
damage(Slot, Amount) :- holds(Slot, Kit), damage(Kit, Amount).
stated(Slot, Name, Number) :- holds(Slot, Kit), stated(Kit, Name, Number).
choice(Slot, Key, Value) :- holds(Slot, Kit), choice(Kit, Key, Value), Key != "object".
choice(Slot, "object", Object) :-
    holds(Slot, Kit), choice(Kit, "object", Entry), stands_for(Object, Entry).

% What a kit names is its own slot, another slot, a listed entry or a player.
means(Slot, Kit, Slot) :- holds(Slot, Kit).
means(Slot, Entry, Slot) :- holds(Slot, Kit), variant_of(Kit, Entry).
means(Slot, Entry, Other) :- slot(Slot), stands_for(Other, Entry).
means(Slot, none, none) :- slot(Slot).

attached(Slot, Host) :-
    holds(Slot, Kit), attaches(Kit, Kit, Entry), means(Slot, Entry, Host), not has_left(Host).
exiled(Slot, Object) :-
    holds(Slot, Kit), exiled_with(Kit, Entry), means(Slot, Entry, Object), not has_left(Object).
paired(Slot, Object) :-
    holds(Slot, Kit), paired_with(Kit, Entry), means(Slot, Entry, Object), not has_left(Object).
adds_counters(Slot, Object, Kind, Count) :-
    holds(Slot, Kit), adds_counters(Kit, Entry, Kind, Count), means(Slot, Entry, Object).

makes(Slot, Index, Text) :- holds(Slot, Kit), makes(Kit, Index, Text).
source(Slot, Object) :- holds(Slot, Kit), source(Kit, Entry), means(Slot, Entry, Object).
source_granted_by(Slot, Object) :-
    holds(Slot, Kit), source_granted_by(Kit, Entry), means(Slot, Entry, Object).
target(Slot, Index, Number, Target) :-
    holds(Slot, Kit), target(Kit, Index, Number, Entry), means(Slot, Entry, Target).
settled(Slot, Index) :- holds(Slot, Kit), settled(Kit, Index).
settled_object(Slot, Index, Object) :-
    holds(Slot, Kit), settled_object(Kit, Index, Entry), means(Slot, Entry, Object).
settled_value(Slot, Index, It, Node, Value) :-
    holds(Slot, Kit), settled_value(Kit, Index, Entry, Node, Value), means(Slot, Entry, It).
settled_word(Slot, Word, Now) :- holds(Slot, Kit), settled_word(Kit, Word, Now).
copied(Slot, Index, It, Face) :-
    holds(Slot, Kit), copied(Kit, Index, Entry, Face), means(Slot, Entry, It).
chose_to_copy(Slot, Face) :- holds(Slot, Kit), chose_to_copy(Kit, Face).

host(Object) :- listed(Object, _Place), zone(Object, "battlefield").
host(Slot) :- slot(Slot).
host(Player) :- seat(Player, _Seat).
roaming(Slot) :- holds(Slot, Kit), roams(Kit).
{ lands_on(Slot, Host) : host(Host), Host != Slot } 1 :- roaming(Slot).
attached(Slot, Host) :- lands_on(Slot, Host).
:- lands_on(_Slot, Host), slot(Host), not zone(Host, "battlefield").
:- roaming(Slot), printed(Slot, enchantment_type, "Aura"), 0 = { lands_on(Slot, _Host) }.


#program report.

:- lands_on(Slot, _Host), not suits(Slot).
