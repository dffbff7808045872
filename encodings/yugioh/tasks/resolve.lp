% Rules 4 and 6: resolving the chain, last link first. One step carries out one action. What an
% effect does outside a chain ("each time", "during the End Phase") is carried out in the same way.
%
% Out: outcome(Link, Outcome, ByLink, ByCard)  `none` for nothing
%      doing(User, Action)                     for actions/

starting(Link) :- task(resolve), resolving(Link).
at(Link, (Effect, 1)) :- starting(Link), link(Link, _, Effect, _).
at(User, Action) :- task(go_on), running(User, Action).
reader(Link, Card, Player) :- at(Link, _), link(Link, Card, _, Player).
reader(User, Card, Player) :- at(User, _), reaction(User, _, Card, Player).
object(effects, effect_of(Link)) :- at(Link, _).
being_activated(Link, Card) :-
    at(Link, _), mark(effect_of(Link), card_activation), refers(Link, self, Card).

% What negates the effect, in the order in which it is named: `negate_effect`, `disable`, then the
% oldest continuous effect. A monster escapes most of those by not being face-up on the field.
still_face_up(Link) :- starting(Link), refers(Link, self, Card), zone(Card, face_up).
negator(1, 0, By) :- starting(Link), countered(Link, negate_effect, Other), link(Other, By, _, _).
negator(2, 0, By) :- still_face_up(Link), refers(Link, self, Card), disabled(Card, By, _).
negator(2, 0, By) :- starting(Link), left_disabled(Link, By).
negating(User) :-
    still_face_up(Link), refers(Link, self, Card), monster(Card), applies(User, negates, Card).
negating(User) :-
    starting(Link), link(Link, Card, _, _), applies(User, negates, effect_of(Link)),
    active(User, Rule),
    how(Rule, anywhere) : mark(effect_of(Link), monster);
    not immune(Card, User) : still_face_up(Link);
    not yields_to(By, Card) : held_by(User, By).
negator(3, Age, By) :-
    negating(User), reader(User, By, _), Age = #max { 0; Since : in_force(By, Since) }.

negated_by(By) :-
    negator(Rank, Age, By), starting(Link), not mark(effect_of(Link), unnegatable),
    (Rank, Age, By) <= (OtherRank, OtherAge, Other) : negator(OtherRank, OtherAge, Other).
negating_link(Other) :- starting(Link), countered(Link, negate_effect, Other).
negating_link(Other) :-
    starting(Link), not countered(Link, negate_effect, _), negated_by(By),
    link(Other, By, _, _), Other >= Another : link(Another, By, _, _).

% Rule 6: the first outcome that fits.
stands(Link) :- starting(Link), not countered(Link, negate, _).
stopped(Link, activation_negated, Other, By) :-
    starting(Link), countered(Link, negate, Other), link(Other, By, _, _).
stopped(Link, effect_negated, Other, By) :- stands(Link), negated_by(By), negating_link(Other).
stopped(Link, effect_negated, none, By) :- stands(Link), negated_by(By), not negating_link(_).
stopped(Link, no_effect, none, none) :-
    stands(Link), not negated_by(_), mark(effect_of(Link), must_stay), not still_face_up(Link).
checks(Link, Clause) :- starting(Link), link(Link, _, Effect, _), resolves_if(Effect, Clause).
stopped(Link, no_effect, none, none) :-
    stands(Link), not negated_by(_), link(Link, _, Effect, _), resolves_if(Effect, Clause),
    not true(Link, Clause).
outcome(Link, Outcome, Other, By) :- stopped(Link, Outcome, Other, By).
proceeds(User, Action) :- at(User, Action), not stopped(User, _, _, _).
out_of_scope(option_unsaid, Card) :-
    proceeds(Link, _), said(Link, undecided), link(Link, Card, _, _).

% "Then" and "and if you do" need the action before; "and" needs the one after as well.
weighs(User, Action) :- at(User, Action), part(Action, _, _).
weighs(User, (Owner, Index + 1)) :- at(User, (Owner, Index)), how((Owner, Index + 1), together).
checks(User, Clause) :- at(User, Action), requires(Action, Clause).
room(User, Player, Free) :- at(User, _), free_monster_zones(Player, Free).
can_counter(Link, link) :- at(Link, _), answers(Link, _).
can_counter(Link, summon) :- at(Link, _), refers(Link, that, Monster), zone(Monster, summoning).
possible(User, (Owner, Index)) :-
    proceeds(User, (Owner, Index)), able(User, (Owner, Index)),
    done(User, Earlier) : after((Owner, Index), Earlier);
    true(User, Clause) : requires((Owner, Index), Clause);
    able(User, (Owner, Index + 1)) : how((Owner, Index + 1), together).
declined_part(User, Action) :- possible(User, Action), how(Action, optional), said(User, declined).
goes_ahead(User, Action) :- possible(User, Action), not declined_part(User, Action).

% The transcript's picks are taken in order. One that is left out is a card that the transcript
% does not name, or the only choice. A search is asked.
question(User, Chooser, Least, Most) :-
    goes_ahead(User, Action), said(User, open), not answered(User, Action),
    chooser(User, Action, Chooser),
    bounds(User, Action, Least, Most), option(User, Action, _), not part(Action, _, summon_with).
question(User, Chooser, 0, 0) :-
    goes_ahead(User, Action), said(User, open), not answered(User, Action), how(Action, optional),
    not said(User, accepted), reader(User, _, Chooser).
chooser(User, Action, Player) :-
    at(User, Action), said(User, open), reader(User, _, Player), not how(Action, not_its_choice).
chooser(User, Action, Other) :-
    at(User, Action), how(Action, not_its_choice), sees(User, theirs, side(Other)).
may_pick(Card) :- question(User, _, _, _), at(User, Action), option(User, Action, Card).
may_pick(none) :- question(User, _, _, _), at(User, Action), supply(User, Action, _, _).
asked_at(User, Action) :- question(User, _, _, _), at(User, Action).

doing(User, Action) :- goes_ahead(User, Action), not question(User, _, _, _).
fitting_pick(User, Action, Index, Card) :-
    doing(User, Action), chooses(Action, _, _), picked(User, Index, Card),
    option(User, Action, Card).
takes_pick(User, Action, Index, Card) :-
    fitting_pick(User, Action, Index, Card), bounds(User, Action, _, Most),
    #count { Earlier : fitting_pick(User, Action, Earlier, _), Earlier < Index } < Most.
ends(picked(User, Index, Card)) :- takes_pick(User, _, Index, Card).
lacks(User, Action, Least - Count) :-
    doing(User, Action), bounds(User, Action, Least, _),
    Count = #count { Card : takes_pick(User, Action, _, Card) },
    Count < Least.
takes_blanks(User, Action, Blank, Count) :-
    lacks(User, Action, Count), supply(User, Action, Blank, Blanks), Blanks >= Count,
    Blank <= Other : supply(User, Action, Other, _).
takes_blanks(User, Action, Blank, Count) :-
    doing(User, Action), not chooses(Action, _, _), supply(User, Action, Blank, Count),
    Blank != blank(1, deck), Blank != blank(2, deck).
has_blanks(User, Action) :-
    lacks(User, Action, Count), supply(User, Action, _, Blanks), Blanks >= Count.
no_choice(User, Action) :-
    lacks(User, Action, _), not has_blanks(User, Action), bounds(User, Action, Least, _),
    #count { Card : option(User, Action, Card) } = Least.
out_of_scope(needs_picks(Action), Card) :-
    lacks(User, Action, _), not has_blanks(User, Action), not no_choice(User, Action),
    reader(User, Card, _).
out_of_scope(unfit_pick, Card) :-
    lacks(User, Action, _), how(Action, last_choice), picked(User, _, Card),
    not option(User, Action, Card).
out_of_scope(unfit_pick, Card) :-
    takes_pick(User, Action, _, Card), takes_pick(User, Action, _, Other),
    how(Action, different_names),
    named(Card, Name), named(Other, Name), Card < Other.

chosen(User, Action, Card) :- takes_pick(User, Action, _, Card).
chosen(User, Action, Card) :- no_choice(User, Action), option(User, Action, Card).
chosen(User, Action, Card) :-
    doing(User, Action), not chooses(Action, _, _), option(User, Action, Card).
resists(User, Card) :- at(User, _), immune(Card, User), on_field(Card).
resists(User, Card) :-
    at(User, Action), part(Action, _, destroy), applies(Own, indestructible, Card),
    opposes(Own, effect_of(User)).
would_be_destroyed(Own, Card) :-
    chosen(User, Action, Card), part(Action, _, destroy), not resists(User, Card),
    applies(Own, spared, Card), opposes(Own, effect_of(User)).
acts(User, Action, Card) :-
    chosen(User, Action, Card), not resists(User, Card), not is_spared(Card).

succeeds(User, Index) :- acts(User, (_, Index), _).
succeeds(User, Index) :-
    doing(User, (Owner, Index)), not selects((Owner, Index), _),
    not part((Owner, Index), _, damage).
succeeds(User, Index) :- doing(User, (Owner, Index)), part((Owner, Index), _, damage), harmed(_, _).
% A card has not been "sent" to the graveyard, or "returned" to the hand, if it went elsewhere.
went_astray(User) :- does(User, _, (send; send_top), _), not lands(_, graveyard).
went_astray(User) :- does(User, _, to_hand, _), not lands(_, hand).
affected(User, Index, Card) :- acts(User, (_, Index), Card).
affected(User, Index, Token) :- new_token(User, (_, Index), Token).

% On to the next action, the link below, or the end of the chain.
goes_on(User, (Owner, Index + 1)) :-
    proceeds(User, (Owner, Index)), part((Owner, Index + 1), _, _), not question(User, _, _, _).
ends(running(User, Action)) :- at(User, Action).
becomes(running(User, Action); due(go_on)) :- goes_on(User, Action).
becomes(done(User, Index)) :- goes_on(User, _), succeeds(User, Index), not went_astray(User).
becomes(refers(User, affected(Index), Card)) :- goes_on(User, _), affected(User, Index, Card).
finishes(User) :- at(User, _), not goes_on(User, _).
ends(done(User, Index)) :- finishes(User), done(User, Index).
ends(picked(User, Index, Card)) :- finishes(User), picked(User, Index, Card).
ends(answered(User, Action)) :- finishes(User), answered(User, Action).
ends(reaction(User, Rule, Card, Player)) :- finishes(User), reaction(User, Rule, Card, Player).
expired(User) :- finishes(User), reaction(User, _, _, _).

% A link has resolved as soon as it has done something, or its player has chosen not to.
does_something(Link) :- succeeds(Link, _).
does_something(Link) :- declined_part(Link, _).
does_something(Link) :- proceeds(Link, Action), not part(Action, _, _).
does_something(Link) :-
    proceeds(Link, Action), how(Action, optional), mark(effect_of(Link), card_activation).
outcome(Link, resolved, none, none) :-
    does_something(Link), link(Link, _, _, _), not said(Link, resolved).
becomes(said(Link, resolved)) :- does_something(Link), link(Link, _, _, _), goes_on(Link, _).
outcome(Link, no_effect, none, none) :-
    finishes(Link), proceeds(Link, _), link(Link, _, _, _), not does_something(Link),
    not said(Link, resolved).
gets(Card, resolved_this_turn) :- outcome(Link, resolved, _, _), link(Link, Card, _, _).

ends(resolving(Link)) :- finishes(Link), resolving(Link).
becomes(resolving(Link - 1); due(resolve)) :- finishes(Link), resolving(Link), Link > 1.
next(clear_chain) :- finishes(1).

% "When that Spell resolves" is so of any link whose activation was not negated.
happens(resolved, effect_of(Link)) :-
    watched(resolved), finishes(Link), link(Link, _, _, _), not countered(Link, negate, _).
in_passing(Object) :- happens(resolved, Object).

% A Spell or Trap's continuous effects begin here, even if for now it is itself negated.
takes_effect(Card) :- stands(Link), still_face_up(Link), being_activated(Link, Card).

% Rule 7: each link is a moment, and so is what follows "then". A negated activation is none.
new_moment :- stands(_).
new_moment :- doing(Link, Action), how(Action, later), link(Link, _, _, _).
