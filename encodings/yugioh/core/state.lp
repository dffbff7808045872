% The state of a duel. Each run of the encodings is one step: it is given a state as facts, and
% derives becomes(Fact) and ends(Fact). The next state is this one, less what ends, plus what
% becomes; so a fact that both ends and becomes still holds.
%
% The turn. While due(Task) holds, the game goes on by itself: see tasks/.
%   turn_player(Player)  phase(Phase)  life(Player, Life)  drawn(Player, Count)
%   window(Window), priority(Player)  as they will be once no trigger waits
%   passed(Player)                    the last play in this window was a pass
%   follows(summon|set|attack|chain)  what this `response` window follows
%   serial(Number)                    for the next thing that needs a name of its own
%
% Cards. Off the field, a card's controller is its first holder.
%   zone(Card, Zone)  controller(Card, Player)  column(Card, Column)
%   mark(Object, Word)                true of it until it changes zone
%   form(Card, spell|trap|equip|pendulum)  a card that is treated as such a Spell or Trap
%   attached(Material, Host)  equips(Card, Host)  tally(Card, Stat, Count)
%   order(Card, Place)                of the listed cards of a Deck; lower is nearer the top
%   blanks(Player, Zone, Count)       cards that the transcript does not name
%   shuffled(Player)  proper(Card)  made(Token, Action, Owner)
%   in_force(Card, Age)               its continuous effects have begun; lower is older
%   current(Card, Stat, Number)       where effects make it other than printed
%
% What lasts, each with expires(Id, Duration) unless it is for good.
%   lasts(Id, Rule, Card, Player)  change(Id, Card, Stat, Amount)  disabled(Card, ByCard, Id)
%   lent(Card, ByPlayer, Id)  away(Card, Player, Zone, Position)
%
% The chain. A User of a selector is a link, an attempt, a rule, or something that lasts.
%   link(Link, Card, Effect, Player)  resolving(Link)  running(User, Action)  done(User, Index)
%   refers(User, Word, Card)          until another effect moves that card
%   picked(User, Index, Card)  said(User, Word)  answered(User, Action)
%   answers(Link, Lower)  countered(Link, negate|negate_effect, ByLink)
%   left_disabled(Link, ByCard)  charged(Link, Key, Per, Use)  sworn(Link, Id)
%   reaction(User, Rule, Card, Player)  pending(User)
%
% This turn.
%   used(Key, Per, Use)  normal_summoned(Player)  extra_summoned(Player)  record(Object)
%   summon_negated(Card)  unanswered_summon(Card)
%
% The attack under way.
%   attacker(Card)  attack_target(Card)  role(Card, attacker|defender)  defenders_changed(Card)
%   may_replay(Card)  attacks(Card, Count)  has_attacked(Card, Target)  dealt(Amount)
%
% Timing. Age is `last` for the last moment, else `earlier`. That is `none` once it changes zone.
%   event(Event, Object, Age)       happened in the step before this one
%   met(Effect, Card, That, Age)    what it waits for has happened since the last check
%   occasion(Effect, Card, That)    and it may be activated, in this window and its chain
%   missed(Effect, Card)  declined(Effect)

opponent(1, 2). opponent(2, 1).
side(Player, (mine; both), Player)  :- opponent(Player, _).
side(Player, (theirs; both), Other) :- opponent(Player, Other).

% Priority. With implicit passes one pass is assumed, unless it would close the window.
may_act(Player) :- priority(Player).
may_act(Player) :- opponent(Player, _), option(implicit_passes), not passed(_).

damage_step :- phase(damage_start; before_damage; damage_calc; after_damage; damage_end).
last_link(Link) :- link(Link, _, _, _), not link(Link + 1, _, _, _).

% Rules 1 to 3: the turn player is first in every window but a chain.
becomes(window(Window)) :- opens(Window).
ends(window(Window)) :- window(Window), opens(_).
ends(priority(Player); passed(Player)) :- opens(_), opponent(Player, _).
becomes(priority(Player)) :- opens(Window), Window != chain, turn_player(Player), not next_turn.

becomes(due(Task)) :- next(Task).
ends(due(Task)) :- task(Task).
