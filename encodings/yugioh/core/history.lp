% Rule 7: moments, and what is remembered of what happens. Only what some card asks for is kept.
%
% In:  new_moment              this step begins a moment
%      happens(Event, Object)  in_passing(Object): this can never be the last moment
%      gets(Object, Word)      how it came about
%      caused(Object, Card, Player)  by which card, and player
%      summons(Card, Player)   its Summon is made, or begins
%      withdrawn(Effect, That) what it waited for did not happen after all
%      recorded(Object, Kind)  it counts among the deeds of this turn

arrives(Card, Card) :- moves(Card, _).
arrives(blank(Player, From), blank(Player, To)) :- lands(blank(Player, From), To).

happens(moved, New) :- watched(moved), arrives(_, New).
gets(Object, Word) :- Word = (this_turn; awaiting_standby), noted(Word), arrives(Object, _).
gets(Object, was(Word)) :-
    noted(was(Word)), arrives(Object, _), is(Object, Word), not unplaced(Object).
gets(Card, left_negated) :- noted(left_negated), moves(Card, _), negated(Card).
gets(Object, by(Word)) :- noted(by(Word)), caused(Object, Card, _), printed(Card, Word).
gets(Object, (by(card(Card)); by(side(Player)))) :- caused(Object, Card, Player).

% A Spell or Trap whose activation is negated never came to the field.
unplaced(Card) :-
    countered(Link, negate, _), mark(effect_of(Link), card_activation), refers(Link, self, Card).

becomes(mark(New, Word)) :- gets(Object, Word), noted(Word), arrives(Object, New).
becomes(mark(Object, Word)) :- gets(Object, Word), noted(Word), not arrives(Object, _).
becomes(mark(blank(Player, Zone), (Zone; side(Player)))) :-
    arrives(_, blank(Player, Zone)), watched(_).

in_passing(New) :- passing(Object), arrives(Object, New).
becomes(event(Event, Object, last)) :-
    happens(Event, Object), watched(Event), not in_passing(Object).
becomes(event(Event, Object, earlier)) :-
    happens(Event, Object), watched(Event), in_passing(Object).
next(match) :- happens(Event, _), watched(Event).

% What was met is kept until the check for triggers. It ages with each moment. Rule 6: it is lost
% if its own card changes zone.
ages(Age, earlier) :- met(_, _, _, Age), new_moment.
ages(Age, Age) :- met(_, _, _, Age), not new_moment.
still_met(Effect, Card, That, Later) :-
    met(Effect, Card, That, Age), ages(Age, Later), not moves(Card, _), not task(check_triggers),
    not withdrawn(Effect, That).
ends(met(Effect, Card, That, Age)) :- met(Effect, Card, That, Age).
becomes(met(Effect, Card, That, Age)) :- still_met(Effect, Card, That, Age), not moves(That, _).
becomes(met(Effect, Card, none, Age)) :- still_met(Effect, Card, That, Age), moves(That, _).

% Put off until the phase that is under way. "The next Standby Phase" is never this one.
overdue(Id, Selector) :-
    lasts(Id, Rule, _, _), how(Rule, once), awaits(Rule, Phase, Selector), phase(Phase),
    Phase != standby.

% A record has the words of its card as it was before, and those that it gets.
recorded(Card, a_move) :- noted(a_move), moves(Card, _).
records(Object, did(Kind, Object, Serial), Kind) :-
    recorded(Object, Kind), noted(Kind), serial(Serial).
takes_serial :- records(_, _, _).
becomes(record(Record); mark(Record, Kind)) :- records(_, Record, Kind).
record_word(Record, Word) :- records(Object, Record, a_move), gets(Object, Word).
record_word(Record, Word) :- records(Card, Record, a_move), printed(Card, Word).
record_word(Record, (Zone; side(Player))) :-
    records(Card, Record, a_move), moves(Card, Zone), passes_to(Card, Player).
record_word(Record, Word) :- records(Object, Record, Kind), Kind != a_move, is(Object, Word).
record_word(Record, Word) :- records(Object, Record, a_summon), gets(Object, Word).
record_word(Record, in_phase(Phase, Player)) :-
    records(_, Record, an_activation), phase(Phase), turn_player(Player).
becomes(mark(Record, Word)) :- record_word(Record, Word), noted(Word).
