% Which of the wording that is not followed bears on a board. This changes no answer.
%
% A Part is a piece of such wording, and its Holder is the object that has it or the entry that
% resolved it. A Moment is the board through a place in the list, or before(Entry). `base` says
% which moments to look at, ignored_fits.lp looks, and `judge` decides.
%
% In:  part(Part, Op, Scope)  part_word(Part, Word)   as IgnoredPart in effects.py has them
%      part_is(Part, optional | conditional | at_end_of_turn | this_turn)
%      ability_part(Ability, Part)  resolved_part(Entry, Part)
%      token_part(Token, Part)             what its maker does to it at the end step
%      spell_card(Entry, Name, Player)     the entry is that player's instant or sorcery
%      dies(Object, Rule)  counted_zone(Zone)  life_assumed     from the board's answer
%      solved_as(Moment, Board)            the board that was looked at for that moment, if any
%      in_force_on(Board, Holder, Part)    the holder had it there, and its condition was true
%      fits_on(Board, Holder, Part, Object)  comes_with(Entry, Object, Kind)
% Out: look_at(Moment)  bears(Holder, Part, Object)
%      unlisted_card(Entry)                its card is not in the graveyard, and something reads one

#program base.

last_place(Last) :- Last = #max { Place : listed(_Entry, Place) }.
about_to_enter(Object) :- listed_status(Object, "entering").
comes(Object, Object) :- listed_zone(Object, "battlefield"), not about_to_enter(Object).
comes(Event, Object) :- leaves(Event, Object, "battlefield").

% CR 122.2, 400.7: what an entry did to an object is over once that object has left.
concerns_object(Entry, Object) :- comes(Entry, Object).
concerns_object(Entry, Object) :- puts(Entry, Object, _Kind, _Count).
is_over(Entry, Object) :-
    concerns_object(Entry, Object), leaves(Event, Object, _Zone), listed(Entry, Place),
    listed(Event, Then), Place < Then.
has_counters(Object, Kind) :-
    puts(Entry, Object, Kind, Count), Count > 0, not is_over(Entry, Object).
% A scenario may also say that there are none.
lists_counters(Object, Kind) :- puts(Entry, Object, Kind, _Count), not is_over(Entry, Object).

% A part that names no kind of counter is about every kind.
of_any_kind(Part) :- part(Part, _Op, _Scope), 0 = { part_word(Part, _Word) }.
counters_listed(Part, Object) :- part_word(Part, Kind), lists_counters(Object, Kind).
counters_listed(Part, Object) :- of_any_kind(Part), lists_counters(Object, _Kind).


% What happens in the list that a replacement effect may apply to (CR 614.1), and when.

happening(arrival, Entry, Object, Place) :-
    comes(Entry, Object), listed(Entry, Place), not is_over(Entry, Object).
happening(entry, Object, Object, Last) :- about_to_enter(Object), last_place(Last).
happening(entry, Event, Object, (Place - 1; Place)) :-
    leaves(Event, Object, "battlefield"), listed(Event, Place).
happening(counters, Entry, Object, Place) :-
    puts(Entry, Object, _Kind, Count), Count > 0, Entry != Object, listed(Entry, Place),
    not is_over(Entry, Object).
happening(move(Zone), Event, Object, Place - 1) :-
    leaves(Event, Object, Zone), listed(Event, Place).
happening(move("graveyard"), death(Rule), Object, Last) :- dies(Object, Rule), last_place(Last).

% Which of these a part would change, if it applied. The first: counters that are not listed.
would_change(Part, Entry, Object, Moment) :-
    part(Part, enters_with_counters, _Scope), happening(arrival, Entry, Object, Moment),
    not counters_listed(Part, Object), may_apply_to(Part, Object), not x_is_zero(Part, Object).
x_is_zero(Part, Object) :- part(Part, _Op, own), choice(Object, "x", 0).

% CR 707.5: it is not said what it copies.
would_change(Part, Entry, Object, Moment) :-
    part(Part, enters_as_copy, _Scope), happening(arrival, Entry, Object, Moment),
    may_have(Object, Part), 0 = { source(_Copying, Object) }.

% CR 614.12. An object's own abilities are told by the result's `enters`.
would_change(Part, Entry, Object, Moment) :-
    part(Part, Op, each), happening(entry, Entry, Object, Moment), alters_entry(Op, Part, Object).
alters_entry(enters_otherwise, Part, Object) :-
    part(Part, enters_otherwise, _Scope), happening(entry, _Entry, Object, _Moment),
    not listed_zone(Object, "stack").
alters_entry(enters_tapped, Part, Object) :-
    part(Part, enters_tapped, _Scope), happening(entry, _Entry, Object, _Moment),
    not listed_tapped(Object).
alters_entry(enters_untapped, Part, Object) :-
    part(Part, enters_untapped, _Scope), about_to_enter(Object).
alters_entry(enters_with_counters, Part, Object) :-
    part(Part, enters_with_counters, _Scope), about_to_enter(Object),
    not counters_listed(Part, Object).
listed_tapped(Object) :- listed_status(Object, "tapped"), 0 = { leaves(_Event, Object, _Zone) }.

% CR 122.6: counters are put on an object by an entry, and as it enters.
on_counters(Part) :- part(Part, (more_counters; fewer_counters; no_counters), _Scope).
would_change(Part, Entry, Object, Moment) :-
    on_counters(Part), happening((counters; arrival; entry), Entry, Object, Moment),
    may_apply_to(Part, Object).

would_change(Part, Object, Object, Moment) :-
    part(Part, other_tokens, _Scope), happening((arrival; entry), Object, Object, Moment),
    listed_status(Object, "token").
would_change(Part, Entry, Object, Moment) :-
    part(Part, moves_elsewhere, _Scope), part_word(Part, Zone),
    happening(move(Zone), Entry, Object, Moment), may_apply_to(Part, Object).
would_change(Part, death("704.5g"), Object, Moment) :-
    part(Part, not_destroyed, _Scope), happening(_What, death("704.5g"), Object, Moment),
    may_apply_to(Part, Object).


% Only savings: a moment is looked at if some object there may have the part.

may_have(Object, Part) :-
    ability_part(Ability, Part), face_ability(Face, _Rank, Ability),
    card_face(Object, _Number, Face).
passed_on(Part) :-
    ability_part(Ability, Part), face_ability(Face, _Rank, Ability),
    1 <= { copied(_Entry, _Index, _It, Face); change(_Text, _Index2, full_text(_Node)) }.
passed_on(Part) :-
    ability_part(Ability, Part), change(_Text, _Index, (gain(Ability, _Words); gain_text(Ability))).
may_have(Object, Part) :- passed_on(Part), object(Object).
may_apply_to(Part, Object) :- may_have(Object, Part), part(Part, _Op, own).
may_apply_to(Part, Object) :-
    part(Part, _Op, Scope), Scope != own, happening(_What, _Entry, Object, _Moment).
may_apply_to(Part, Source) :- resolved_part(Entry, Part), source(Entry, Source).
first_held(Part, First) :-
    part(Part, _Op, _Scope), First = #min { Place : may_have(Holder, Part), listed(Holder, Place) }.
look_at(Moment) :-
    would_change(Part, _Entry, _Object, Moment), first_held(Part, First), First <= Moment.
look_at(Last) :-
    would_change(Part, _Entry, _Object, _Moment), part(Part, enters_as_copy, _Scope),
    last_place(Last).


% The instructions of what resolved (CR 608.2c). One that waits for the end step needs an
% `end_turn`.

instruction(Entry, Part, Op, Scope) :-
    resolved_part(Entry, Part), part(Part, Op, Scope), not part_is(Part, at_end_of_turn).
instruction(Entry, Part, Op, Scope) :-
    resolved_part(Entry, Part), part(Part, Op, Scope), ends_turn(Event), later(Event, Entry).
later(Other, Entry) :-
    resolved_part(Entry, _Part), listed(Entry, Place), listed(Other, Then), Place < Then.
given(Entry, Object) :- target(Entry, _Index, _Slot, Object), object(Object).
affected(Entry, Object) :- given(Entry, Object).
affected(Entry, Object) :- fixed_object(Entry, _Index, Object).
affected(Entry, Source) :-
    source(Entry, Source), 0 = { given(Entry, _Object); fixed_object(Entry, _Index, _Object2) }.

% Those whose objects the entry itself tells.
told(Entry, Part) :- instruction(Entry, Part, _Op, (own; affected)).
told(Entry, Part) :- instruction(Entry, Part, _Op, target), given(Entry, _Object).
told(Entry, Part) :- instruction(Entry, Part, (create; bring; change_life; move_cards), _Scope).
look_at(before(Entry)) :- instruction(Entry, Part, _Op, _Scope), not told(Entry, Part).
look_at(before(Entry)) :- instruction(Entry, Part, _Op, _Scope), part_is(Part, conditional).

% CR 608.2n: the spell's own card goes to its owner's graveyard, unless it says otherwise.
card_listed(Entry) :-
    spell_card(Entry, Name, Player), face_value(Face, name, Name), card_face(Object, _Number, Face),
    owner(Object, Player),
    1 <= { listed_zone(Object, ("graveyard"; "exile")); leaves(_Event, Object, _Zone) }.
card_listed(Entry) :-
    spell_card(Entry, _Name, _Player), instruction(Entry, Part, move, own),
    not part_is(Part, conditional).
unlisted_card(Entry) :-
    spell_card(Entry, _Name, _Player), not card_listed(Entry), anchor(_Clause, zone("graveyard")).


#program judge.

% A moment that was not looked at may be one at which the part applies.
unsolved(Moment) :- look_at(Moment), 0 = { solved_as(Moment, _Board) }.

% CR 614.12: but for those that speak only of it, an object's abilities do not change its own entry.
applies(Holder, Part, Entry, Object) :-
    would_change(Part, Entry, Object, Moment), solved_as(Moment, Board),
    fits_on(Board, Holder, Part, Object), listed(Holder, Place), Place <= Moment, Holder != Entry.
applies(Object, Part, Entry, Object) :-
    would_change(Part, Entry, Object, Moment), solved_as(Moment, Board), part(Part, _Op, own),
    fits_on(Board, Object, Part, Object).
applies(Holder, Part, Entry, Object) :-
    would_change(Part, Entry, Object, Moment), unsolved(Moment), part(Part, _Op, each),
    may_have(Holder, Part), listed(Holder, Place), Place <= Moment, Holder != Entry.
applies(Object, Part, Entry, Object) :-
    would_change(Part, Entry, Object, Moment), unsolved(Moment), part(Part, _Op, own).

% CR 611.2: a replacement effect that a spell or ability made.
applies(Holder, Part, Entry, Object) :-
    would_change(Part, Entry, Object, Moment), acts_on(Holder, Part, Object), listed(Holder, Place),
    Place <= Moment, #false : part_is(Part, this_turn), ends_turn(Event), listed(Event, Then),
    Place < Then <= Moment.

bears(Holder, Part, Object) :-
    applies(Holder, Part, _Entry, Object), part(Part, Op, _Scope),
    Op = (enters_tapped; enters_otherwise; other_tokens; moves_elsewhere; not_destroyed).
bears(Holder, Part, Object) :-
    applies(Holder, Part, _Entry, Object), part(Part, enters_untapped, _Scope),
    1 <= { listed_tapped(Object); comes_with(Object, Object, tapped);
           applies(_Other, Tapping, Object, Object) : part(Tapping, enters_tapped, _Scope2) }.

% Counters that hang on a choice are missed only if the object dies without them, or if the
% scenario states something of it, such as that it was kicked.
bears(Holder, Part, Object) :-
    applies(Holder, Part, _Entry, Object), part(Part, enters_with_counters, _Scope),
    not part_is(Part, optional).
bears(Holder, Part, Object) :-
    applies(Holder, Part, _Entry, Object), part(Part, enters_with_counters, _Scope),
    1 <= { dies(Object, "704.5f"); has_a_fact(Object) }.
% CR 400.7: the facts are those of the object that was listed, not of one that came back.
has_a_fact(Object) :- stated(Object, _Name, Number), Number > 0, not is_renewed(Object).
is_renewed(Object) :- leaves(_Event, Object, Zone), Zone != "battlefield".
is_renewed(Object) :- leaves(_Event, Object, _Zone), not listed_zone(Object, "stack").

% CR 707.9e: the copy has lost the ability that gave it these.
bears(Object, Part, Object) :-
    part(Part, copy_with_counters, _Scope), ability_part(Ability, Part),
    face_ability(Face, _Rank, Ability), card_face(Object, _Number, Face), source(Object, Object),
    happening(arrival, Object, Object, _Moment), 0 = { lists_counters(Object, _Kind) },
    not choice(Object, "x", 0), part_word(Part, "+1/+1").

% A `copy_of` may name an object that is listed later, so the last board counts too.
bears(Object, Part, Object) :-
    would_change(Part, _Entry, Object, Moment), part(Part, enters_as_copy, _Scope),
    solved_as(Moment, Board), in_force_on(Board, Object, Part),
    last_place(Last), solved_as((Moment; Last), Either), fits_on(Either, Object, Part, Other),
    Other != Object.
bears(Object, Part, Object) :-
    would_change(Part, _Entry, Object, Moment), part(Part, enters_as_copy, _Scope),
    unsolved(Moment).

% The `counters` of an object are a total, and so bear only if the effect could not have left it.
bears(Holder, Part, Object) :-
    applies(Holder, Part, Entry, Object), on_counters(Part), gets(Part, Entry, Object, Kind),
    1 <= { part_word(Part, Kind); of_any_kind(Part) }.
gets(Part, Entry, Object, Kind) :-
    on_counters(Part), puts(Entry, Object, Kind, Count), Count > 0, Entry != Object.
gets(Part, Object, Object, Kind) :-
    part(Part, more_counters, _Scope), puts(Object, Object, Kind, 1).
gets(Part, Object, Object, Kind) :-
    part(Part, no_counters, each), puts(Object, Object, Kind, Count), Count > 0.
gets(Part, Entry, Object, Kind) :-
    on_counters(Part), comes_with(Entry, Object, Kind), Kind != tapped,
    not lists_counters(Object, Kind).

% CR 122.1h.
bears(Object, finality, Object) :-
    puts(Entry, Object, "finality", Count), Count > 0, listed(Entry, Place),
    happening(move("graveyard"), _Event, Object, Moment), Place <= Moment,
    #false : leaves(Other, Object, _Zone), listed(Other, Then), Place < Then <= Moment.


% The objects of an instruction, if its condition was true.

followed_up(Entry, Part) :- instruction(Entry, Part, _Op, _Scope), not part_is(Part, conditional).
followed_up(Entry, Part) :- instruction(Entry, Part, _Op, _Scope), unsolved(before(Entry)).
followed_up(Entry, Part) :-
    instruction(Entry, Part, _Op, _Scope), solved_as(before(Entry), Board),
    in_force_on(Board, Entry, Part).
described(Entry, Part, Object) :-
    solved_as(before(Entry), Board), fits_on(Board, Entry, Part, Object),
    resolved_part(Entry, Part).
described(Entry, Part, Object) :-
    unsolved(before(Entry)), resolved_part(Entry, Part), affected(Entry, Object).
aimed_at(Entry, Part, Object) :- instruction(Entry, Part, _Op, target), given(Entry, Object).
aimed_at(Entry, Part, Object) :-
    instruction(Entry, Part, _Op, a_target), given(Entry, Object), described(Entry, Part, Object).
surely(Entry, Part, Object) :- aimed_at(Entry, Part, Object).
surely(Entry, Part, Object) :- instruction(Entry, Part, _Op, own), source(Entry, Object).
surely(Entry, Part, Object) :- instruction(Entry, Part, _Op, affected), affected(Entry, Object).
surely(Entry, Part, Object) :- instruction(Entry, Part, _Op, each), described(Entry, Part, Object).
acts_on(Entry, Part, Object) :- followed_up(Entry, Part), surely(Entry, Part, Object).
acts_on(Entry, Part, Object) :-
    followed_up(Entry, Part), described(Entry, Part, Object), 0 = { surely(Entry, Part, _Other) }.

% The scenario shows what came of it.
shown(Entry, Part, Object) :-
    acts_on(Entry, Part, Object), leaves(Event, Object, _Zone), later(Event, Entry).
shown(Entry, Part, Object) :-
    acts_on(Entry, Part, Object), part(Part, put_counters, _Scope), counters_listed(Part, Object).
shown(Entry, Part, Object) :-
    acts_on(Entry, Part, Object), part(Part, change_counters, _Scope),
    #false : has_counters(Object, Kind), part_word(Part, Kind);
    #false : has_counters(Object, _Kind), of_any_kind(Part).
shown(Entry, Part, Object) :-
    acts_on(Entry, Part, Object), part(Part, change_counters, _Scope),
    puts(Other, Object, _Kind, _Count), later(Other, Entry), Other != Object.
shown(Entry, Part, Object) :-
    acts_on(Entry, Part, Object), part(Part, tap, _Scope), listed_tapped(Object).
shown(Entry, Part, Object) :-
    acts_on(Entry, Part, Object), part(Part, untap, _Scope), not listed_tapped(Object).
shown(Entry, Part, Object) :-
    acts_on(Entry, Part, Object), part(Part, damage, _Scope), damage(Object, _Amount).
shown(Entry, Part, Object) :-
    acts_on(Entry, Part, Object), part(Part, attach, _Scope), attaches(_Other, _Attachment, Object).
shown(Entry, Part, Object) :-
    acts_on(Entry, Part, Object), part(Part, attach, _Scope), attaches(_Other, Object, _Host).
shown(Entry, Part, Object) :-
    acts_on(Entry, Part, Object), part(Part, transform, _Scope),
    1 <= { transforms(_Event, Object); listed_face(Object, 1) }.
shown(Entry, Part, Object) :-
    acts_on(Entry, Part, Object), part(Part, move, _Scope), part_word(Part, Zone),
    1 <= { leaves(_Event, Object, Zone); stays_in(Object, Zone) }.
stays_in(Object, Zone) :- listed_zone(Object, Zone), 0 = { leaves(_Event, Object, _Zone) }.

% Of objects that a player chooses among, one is enough. It may have been listed where it went.
chosen_and_shown(Entry, Part) :- shown(Entry, Part, _Object), 0 = { surely(Entry, Part, _Other) }.
chosen_and_shown(Entry, Part) :-
    instruction(Entry, Part, move, Scope), Scope != each, part_word(Part, Zone),
    0 = { surely(Entry, Part, _Other) }, went(Entry, Zone).
went(Entry, Zone) :- given(Entry, Object), stays_in(Object, Zone).
went(Entry, Zone) :-
    resolved_part(Entry, _Part), listed(Entry, Place), listed(Event, Place - 1),
    leaves(Event, _Object, Zone).

on_objects(put_counters; change_counters; tap; untap; attach; transform; phase_out; damage; move).
bears(Entry, Part, Object) :-
    acts_on(Entry, Part, Object), part(Part, Op, _Scope), on_objects(Op),
    not shown(Entry, Part, Object), not chosen_and_shown(Entry, Part).

% CR 603.7: the ability that created a token may also do away with it.
bears(Token, Part, Token) :-
    token_part(Token, Part), part(Part, move, _Scope), happening(arrival, Token, Token, Place),
    ends_turn(Event), listed(Event, Then), Place < Then.

% Instructions that add an object, or that change what only some boards read.
token_listed(Part) :-
    part(Part, create, _Scope), of_any_kind(Part), listed_status(_Object, "token").
token_listed(Part) :-
    part(Part, create, _Scope), part_word(Part, Subtype), listed_status(Object, "token"),
    card_face(Object, _Number, Face), face_value(Face, _Aspect, Subtype).
bears(Entry, Part, none) :-
    followed_up(Entry, Part), part(Part, create, _Scope), not token_listed(Part).
bears(Entry, Part, none) :-
    followed_up(Entry, Part), part(Part, bring, _Scope), not brought(Entry).
brought(Entry) :- comes(Other, _Object), later(Other, Entry).
brought(Entry) :-
    given(Entry, Object), listed(Entry, Place), listed(Other, Place - 1), comes(Other, Object).
bears(Entry, Part, none) :- followed_up(Entry, Part), part(Part, change_life, _Scope), life_assumed.
bears(Entry, Part, none) :-
    followed_up(Entry, Part), part(Part, move_cards, _Scope), part_word(Part, Zone),
    counted_zone(Zone), not cards_listed(Entry, Part).
cards_listed(Entry, Part) :-
    resolved_part(Entry, Part), part_word(Part, Zone), later(Other, Entry),
    1 <= { listed_zone(Other, Zone); leaves(Other, _Object, Zone) }.

#show look_at/1.  #show unlisted_card/1.  #show bears/3.
