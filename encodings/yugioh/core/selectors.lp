% What a selector matches. Its words are read for a User: a link, or card(Card) outside any link.
%
% In:  asks(User, Selector)              this step needs the selector
%      word(Selector, Word)  needs_atk(Selector, Least)  needs_level(Selector, Level)
%      needs_action(Selector, Verb)
% Out: fits(User, Selector, Card, Guise) all words hold but `that`, `target` and `kills`
%      selects(Link, Selector, Card)     all words hold, for a link of the chain

% A card is seen in a guise(Card, Guise, Zone, Side): as it is `now`, as it was activated, or
% (legality/effects.lp) as it would be part-way through an activation.
guise(Card, now, Zone, Player) :- zone(Card, Zone), controller(Card, Player).
guise(Card, link(Link), face_up, Player) :-
    in_view(Link), link(Link, Card, Player), spell_trap(Card).
guise(Card, link(Link), Zone, Player) :- in_view(Link), link(Link, Card, Player), from(Card, Zone).

% Only one link matters at a time: the one that is resolving, else the last.
in_view(Link) :- resolving(Link, _).
in_view(Link) :- last_link(Link), not resolving(_, _).

is(Card, Guise, (card; Type; Zone)) :- guise(Card, Guise, Zone, _), type(Card, Type).
is(Card, Guise, spell_trap) :- guise(Card, Guise, _, _), spell_trap(Card).
is(Card, Guise, effect) :- guise(Card, Guise, _, _), monster(Card), speed(Card, _).
is(Card, Guise, effect) :- guise(Card, Guise, _, _), monster(Card), lasting(Card).
is(Card, Guise, attack_position) :-
    guise(Card, Guise, face_up, _), monster(Card), not defense(Card).
is(Card, Guise, attacking) :- guise(Card, Guise, face_up, _), attacker(Card).

reader(card(Card), Card, Player) :- asks(card(Card), _), controller(Card, Player).
reader(Link, Card, Player) :- in_view(Link), link(Link, Card, Player).

% Rule 6: a card that has changed zone is no longer `self`.
is_self(card(Card), Card, Guise) :-
    reader(card(Card), _, _), guise(Card, Guise, _, _), Guise != sent.
is_self(Link, Card, now) :- refers(Link, self, Card).

% In `cost`, `target` and actions, a selector means the field unless it says otherwise.
picks_cards(Selector) :- costs_card(_, _, Selector).
picks_cards(Selector) :- targets(_, Selector).
picks_cards(Selector) :- acts_on(_, _, Selector).
looks_elsewhere(Selector) :- word(Selector, (hand; graveyard; self; that; target)).

depends_on_reader(mine; theirs; self; other; that; target; kills).

tried(Selector, Card, Guise) :- asks(_, Selector), guise(Card, Guise, _, _).
unlike(Selector, Card, Guise) :-
    tried(Selector, Card, Guise), word(Selector, Word), not depends_on_reader(Word),
    not is(Card, Guise, Word).
unlike(Selector, Card, Guise) :-
    tried(Selector, Card, Guise), picks_cards(Selector), not looks_elsewhere(Selector),
    guise(Card, Guise, Zone, _), not field(Zone).
unlike(Selector, Card, Guise) :-
    tried(Selector, Card, Guise), needs_atk(Selector, Least), Atk < Least : atk(Card, Atk).
unlike(Selector, Card, Guise) :-
    tried(Selector, Card, Guise), needs_level(Selector, Level), not numbers(Card, Level, _, _).
unlike(Selector, Card, Guise) :-
    tried(Selector, Card, Guise), needs_action(Selector, Verb), not action(Card, _, _, Verb).

like(User, Selector, Card, Guise) :-
    asks(User, Selector), tried(Selector, Card, Guise), not unlike(Selector, Card, Guise).
misfit(User, Selector, Card, Guise) :-
    like(User, Selector, Card, Guise), word(Selector, Side), reader(User, _, Player),
    side(Player, Side, Whose), not guise(Card, Guise, _, Whose).
misfit(User, Selector, Card, Guise) :-
    like(User, Selector, Card, Guise), word(Selector, self), not is_self(User, Card, Guise).
misfit(User, Selector, Card, Guise) :-
    like(User, Selector, Card, Guise), word(Selector, other), reader(User, Card, _).
fits(User, Selector, Card, Guise) :-
    like(User, Selector, Card, Guise), not misfit(User, Selector, Card, Guise).

% For a link.
asks(Link, Selector) :- reader(Link, Card, _), targets(Card, Selector).
asks(Link, Selector) :- reader(Link, Card, _), acts_on(Card, _, Selector).

fits_link(Link, Selector, Card) :-
    link(Link, _, _), fits(Link, Selector, Card, now),
    refers(Link, that, Card) : word(Selector, that).

% Rule 6: a target must still match its selector when the link begins to resolve.
good_target(Link, Target) :-
    refers(Link, target, Target), link(Link, Card, _), targets(Card, Selector),
    fits_link(Link, Selector, Target).
good_target(Link, Target) :- refers(Link, target, Target), resolving(Link, Index), Index > 1.

selects(Link, Selector, Card) :-
    fits_link(Link, Selector, Card), good_target(Link, Card) : word(Selector, target).

% Rule 7: `activation` means the last link of the chain being built.
kills(Link) :-
    link(Link, Card, _), action(Card, Index, _, destroy), acts_on(Card, Index, Selector),
    selects(Link, Selector, Victim), monster(Victim), on_field(Victim).
meets_last_link(Card) :-
    when(Card, activation, Selector), last_link(Link), fits(card(Card), Selector, _, link(Link)),
    kills(Link) : word(Selector, kills).
