% The state of a duel. Each run of the encodings is one step: it is given a state as facts, and
% derives becomes(Fact) and ends(Fact). The next state is this one, less what ends, plus what
% becomes; so a fact that both ends and becomes still holds.
% "Rule 7" and the like, in all these files, are the numbered rules of docs/yugioh.md.
%
% The file's options: ignition_priority, ocg_triggers, implicit_passes; spell_trap_zones(Count)
%
% The turn. While due(Task) holds, the game goes on by itself: see tasks/.
%   window(Window), priority(Player)  as they will be once no trigger waits
%   passed(Player)                    the last play in this window was a pass
%   follows(summon|set|attack|chain)  what this `response` window follows
%
% Cards. Off the field, a card's controller is its first holder.
%   boost(Card, Atk)  lent(Card, ByPlayer)  disabled(Card, ByCard)
%   in_force(Card, Age)               its `negates` and `forbids` have begun; lower is older
%   keeps(Card, that|target, Other)   what those words meant to the link that began them
%   made(Token, Maker, Index, Owner)  which action made a token
%
% The chain.
%   link(Link, Card, Player)  paid(Link, Count)  resolving(Link, Index)
%   refers(Link, self|that|target, Card)     until that card changes zone
%   answers(Link, Lower)                     its `when` was met by the link below
%   countered(Link, negate|negate_effect, ByLink)
%   left_disabled(Link, ByCard)              its card was disabled when it left the field
%
% Summons, and what has been used this turn.
%   summon_will_be(Card, Event)  used(Player, Name)
%
% The attack under way.
%
% Timing. Age is `last` for the last moment, else `earlier`. That is `none` once it changes zone.
%   event(Event, Card, Age)  happened in the step before this one
%   met(Card, That, Age)     Card's `when` has happened since the last check for triggers
%   occasion(Card, That)     Card's `when` is met in this window and its chain

opponent(1, 2). opponent(2, 1).
side(Player, mine, Player)  :- opponent(Player, _).
side(Player, theirs, Other) :- opponent(Player, Other).

% Priority. With implicit passes one pass is assumed, unless it would close the window.
may_act(Player) :- priority(Player).
may_act(Player) :- opponent(Player, _), option(implicit_passes), not passed(_).

field(set; face_up).
on_field(Card) :- zone(Card, Zone), field(Zone).

main_phase  :- phase(main1; main2).
damage_step :- phase(damage_start; before_damage; damage_calc; after_damage; damage_end).

last_link(Link) :- link(Link, _, _), not link(Link + 1, _, _).

atk(Card, Atk) :- numbers(Card, _, Atk, _), not boost(Card, _).
atk(Card, Atk + Boost) :- numbers(Card, _, Atk, _), boost(Card, Boost), Atk + Boost > 0.
atk(Card, 0) :- numbers(Card, _, Atk, _), boost(Card, Boost), Atk + Boost <= 0.

% Rule 5: five monster zones. One is kept for a monster that is being Summoned.
fills_monster_zone(Card, Player) :-
    monster(Card), controller(Card, Player), zone(Card, (set; face_up; summoning)).
free_monster_zones(Player, 5 - Filled) :-
    opponent(Player, _), Filled = #count { Card : fills_monster_zone(Card, Player) }.
