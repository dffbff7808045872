% Builds a board: each slot is empty or holds one kit, a card that stands for its class. A slot has
% steps of its own and a kit has none, so more kits cost little.
%
% In:  slot(Slot)                    it may have effects, so its timestamp is open
%      fits(Slot, Kit)  interchangeable(Slot, Next)
%      kit(Kit, Number)              Number is shared by the kits of one card, which is used once
%      asks_for(Kit, Key)  on_offer(Key, Value)    a choice, and what may be chosen
%      may_control(Player)
%      roams(Kit)                    it may be attached to something
%      aims(Kit, Number)             a spell that needs this target
%      rewords(Kit)                  a spell that changes text
%      copies_target(Kit, Index, Number)   that effect copies this target
% Out: holds(Slot, Kit)  filled(Slot)  and all that is so of an entry

#defined absent/2. #defined aims/2. #defined asks_for/2. #defined card_face/3.
#defined copies_target/3. #defined fits/2. #defined interchangeable/2. #defined kit/2.
#defined listed_zone/2. #defined may_control/1. #defined object/1. #defined older/3.
#defined on_offer/2. #defined rewords/1. #defined roams/1. #defined run/1. #defined status/2.

#program base.

place(Slot) :- fits(Slot, _Kit).
{ holds(Slot, Kit) : fits(Slot, Kit) } 1 :- place(Slot).
filled(Slot) :- holds(Slot, _Kit).
:- kit(_Kit, Card), 2 { holds(Slot, Kit) : fits(Slot, Kit), kit(Kit, Card) }.

% Slots that take the same kits fill from the first, in the order of the kits.
:- interchangeable(Slot, Next), filled(Next), not filled(Slot).
:-
    interchangeable(Slot, Next), holds(Slot, Kit), kit(Kit, Number), holds(Next, Other),
    kit(Other, Lower), Lower < Number.

present(Run, Slot) :- run(Run), filled(Slot), not absent(Run, Slot).
stamped(Slot, Slot) :- place(Slot).
zone(Slot, Zone) :- holds(Slot, Kit), listed_zone(Kit, Zone).
printed(Slot, Aspect, Value) :-
    holds(Slot, Kit), printed(Kit, Aspect, Value), Aspect != zone.
adds_counters(Slot, Slot, Kind, Count) :- holds(Slot, Kit), adds_counters(Kit, Kit, Kind, Count).

{ controller(Slot, Player) : may_control(Player) } = 1 :- filled(Slot).
owner(Slot, Player) :- filled(Slot), controller(Slot, Player), zone(Slot, _Zone).

{ choice(Slot, Key, Value) : on_offer(Key, Value) } = 1 :-
    holds(Slot, Kit), asks_for(Kit, Key).

% CR 303.4: an Aura is attached. Equipment need not be.
roaming(Slot) :- holds(Slot, Kit), roams(Kit).
{ attached(Slot, Host) : place(Host), Host != Slot } 1 :- roaming(Slot).
:- attached(Slot, Host), place(Slot), not zone(Host, "battlefield").
:- roaming(Slot), printed(Slot, enchantment_type, "Aura"), not status(Slot, "attached").

% CR 613.7e: it is newer than its host, unless the host too can have been attached since.
:- attached(Slot, Host), older(main, Slot, Host), not status(Host, "attached").

% A spell, or a permanent together with one of its own abilities, has resolved.
makes(Slot, Index, Text) :- holds(Slot, Kit), makes(Kit, Index, Text).
source(Slot, Slot) :- holds(Slot, Kit), makes(Kit, _Index, _Text), object(Kit).

% What a spell may target is not known, so each target is another creature of its caster's or,
% for a change of text, any of their permanents.
{ aimed(Slot, Number, Target) : place(Target), Target != Slot } = 1 :-
    holds(Slot, Kit), aims(Kit, Number).
target(Slot, Index, Number, Target) :- aimed(Slot, Number, Target), makes(Slot, Index, _Text).
:- aimed(Slot, _Number, Target), older(main, Slot, Target).
:- aimed(Slot, Number, Target), aimed(Slot, Other, Target), Number < Other.
:- aimed(_Slot, _Number, Target), not zone(Target, "battlefield").
:- aimed(Slot, _Number, Target), controller(Slot, Player), not controller(Target, Player).
:-
    aimed(Slot, _Number, Target), not printed(Target, type, "Creature"), holds(Slot, Kit),
    not rewords(Kit).
:- choice(Slot, "from", Word), choice(Slot, "to", Word).
:-
    aimed(Slot, _Number, Target), printed(Target, supertype, "Legendary"),
    copies(Slot, _Index, _Number2).

% CR 707.2: the original is taken as printed. The replay finds out if it had become a copy.
copies(Slot, Index, Number) :- holds(Slot, Kit), copies_target(Kit, Index, Number).
copied(Slot, Index, none, Face) :-
    copies(Slot, Index, Number), aimed(Slot, Number, Original), holds(Original, Kit),
    card_face(Kit, 0, Face).
