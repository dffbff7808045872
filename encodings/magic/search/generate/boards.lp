% The boards among which `generate` chooses. Each filling of search/slots.lp is a card that stands
% for its class; here its controller, choices and targets are chosen too.
%
% In:  actor(Slot)                        it may have effects, so its timestamp is open
%      asks_for(Filling, Key)  on_offer(Key, Value)   a choice, and what may be chosen
%      may_control(Player)
%      aims(Filling, Number)              a spell that needs this target
%      rewords(Filling)                   a spell that changes text
%      copies_target(Filling, Index, Number)   that effect copies this target
% Out: aimed(Slot, Number, Target)  and the inputs that are chosen

#program base.

% There are no events, so places do not matter.
listed(Slot, 1) :- filled(Slot).
timed(Slot) :- actor(Slot).

{ controller(Slot, Player) : may_control(Player) } = 1 :- filled(Slot).
owner(Slot, Player) :- slot(Slot), object(Slot), controller(Slot, Player).

{ choice(Slot, Key, Value) : on_offer(Key, Value) } = 1 :-
    holds(Slot, Filling), asks_for(Filling, Key).

% CR 303.4: an Aura is attached. Equipment need not be.
host(Slot) :- slot(Slot).
:- lands_on(_Slot, Host), not zone(Host, "battlefield").
:- seeks_host(Slot), printed(Slot, enchantment_type, "Aura"), not status(Slot, "attached").

% CR 613.7e: it is newer than its host, unless the host too can have been attached since.
:- attached(Slot, Host), older(main, Slot, Host), not status(Host, "attached").

% What a spell may target is not known, so each target is another creature of its caster's or,
% for a change of text, any of their permanents.
{ aimed(Slot, Number, Target) : slot(Target), Target != Slot } = 1 :-
    holds(Slot, Filling), aims(Filling, Number).
target(Slot, Index, Number, Target) :- aimed(Slot, Number, Target), makes(Slot, Index, _Text).
:- aimed(Slot, _Number, Target), older(main, Slot, Target).
:- aimed(Slot, Number, Target), aimed(Slot, Other, Target), Number < Other.
:- aimed(_Slot, _Number, Target), not zone(Target, "battlefield").
:- aimed(Slot, _Number, Target), controller(Slot, Player), not controller(Target, Player).
:-
    aimed(Slot, _Number, Target), not printed(Target, type, "Creature"), holds(Slot, Filling),
    not rewords(Filling).
:- choice(Slot, "from", Word), choice(Slot, "to", Word).
:-
    aimed(Slot, _Number, Target), printed(Target, supertype, "Legendary"),
    copies(Slot, _Index, _Number2).

% CR 707.2: the original is taken as printed. The replay finds out if it had become a copy.
copies(Slot, Index, Number) :- holds(Slot, Filling), copies_target(Filling, Index, Number).
copied(Slot, Index, none, Face) :-
    copies(Slot, Index, Number), aimed(Slot, Number, Original), card_face(Original, 0, Face).
