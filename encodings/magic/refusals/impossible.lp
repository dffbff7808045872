% Boards that cannot be answered: an event that could not happen, or wording that was not read.
%
% In:  about_to_leave(Object)     on an earlier board, the object that leaves next
% Out: unanswerable(Entry, Why)   the one predicate that says so, in this file or any other. `solve`
%                                 then refuses, and no search proves anything of that board. Entry
%                                 is `board` if none is at fault. refusals.py words each Why.

#program base.

acts_on(Event, Object) :- attaches(Event, Object, _Host), Event != Object.
acts_on(Event, Host) :-
    attaches(Event, Object, Host), Event != Object, object(Host),
    not listed_zone(Host, "graveyard").
acts_on(Event, Object) :- turns(Event, Object, _Way).
acts_on(Event, Object) :- transforms(Event, Object).
acts_on(Entry, Object) :-
    makes(Entry, Index, Text), change(Text, _Index, merge(_Side)),
    target(Entry, Index, _Number, Object).

left_before(Entry, Object) :- last_move(Entry, Object, _Event).
gone_before(Entry, Object) :-
    last_move(Entry, Object, Event), leaves(Event, Object, Zone), Zone != "battlefield".
entered_before(Entry, Object) :- left_before(Entry, Object), not gone_before(Entry, Object).

unanswerable(Event, has_left(Object)) :- acts_on(Event, Object), gone_before(Event, Object).

% A card that has left can only come back. A token cannot (111.8), nor a merged permanent as one.
unanswerable(Event, has_left(Object)) :-
    leaves(Event, Object, Zone), gone_before(Event, Object), Zone != "battlefield".
unanswerable(Event, has_left(Object)) :-
    leaves(Event, Object, _Zone), gone_before(Event, Object), listed_status(Object, "token").
unanswerable(Event, has_left(Object)) :-
    leaves(Event, Object, _Zone), gone_before(Event, Object), merges(_Entry, Object).
unanswerable(Event, not_a_permanent(Object)) :-
    acts_on(Event, Object), not listed_zone(Object, "battlefield"), not left_before(Event, Object).
unanswerable(Event, new_object(Object)) :-
    acts_on(Event, Object), entered_before(Event, Object), last_move(Event, Object, Move),
    renews(Move, Object), 0 = { attaches(Event, _Object, _Host) }, not transforms(Event, Object).

% CR 712.14a: whether it entered transformed would decide which counters it entered with.
unanswerable(Event, new_object(Object)) :-
    transforms(Event, Object), entered_before(Event, Object), last_move(Event, Object, Move),
    renews(Move, Object), card_face(Object, _Number, Face),
    face_value(Face, (loyalty; defense), _Count).
unanswerable(Event, already_there(Object)) :-
    leaves(Event, Object, Zone), listed_zone(Object, Zone), not left_before(Event, Object).
unanswerable(Event, already_there(Object)) :-
    leaves(Event, Object, "battlefield"), entered_before(Event, Object).

% CR 712.9, 712.10, 712.16.
unanswerable(Event, one_face(Object)) :-
    transforms(Event, Object), not double_faced(Object), not single_faced(Object).
unanswerable(Event, spell_face(Object)) :-
    transforms(Event, Object), card_face(Object, _Number, Face),
    face_value(Face, type, ("Instant"; "Sorcery")).
unanswerable(Event, double_faced(Object)) :- turns(Event, Object, down), double_faced(Object).

% CR 708.2b, 701.40g, 712.15a.
must_be_down(Entry, Object) :- lists_values(Entry, _Index, Object).
unanswerable(Entry, not_face_down(Object)) :-
    must_be_down(Entry, Object), not down_before(Entry, Object).
acts_on(Entry, Object) :- must_be_down(Entry, Object).
down_before(Event, Object) :-
    acts_on(Event, Object), listed(Event, Then), turned(Object, Place, down), Place < Then,
    #false : renews(Move, Object), listed(Move, Between), Place < Between < Then;
    #false : turned(Object, Between, up), Place < Between < Then.
unanswerable(Event, face_down(Object)) :- turns(Event, Object, down), down_before(Event, Object).
unanswerable(Event, face_down(Object)) :- transforms(Event, Object), down_before(Event, Object).
unanswerable(Event, face_up(Object)) :- turns(Event, Object, up), not down_before(Event, Object).
unanswerable(Event, spell_face(Object)) :-
    turns(Event, Object, up), card_face(Object, 0, Face),
    face_value(Face, type, ("Instant"; "Sorcery")).

% CR 730.2e: a face-up card or a ward that lies under a face-down card is not modelled.
unanswerable(Entry, face_down(Object)) :-
    hides(Entry), covers(Entry, Object), listed(Entry, Then), merges(Other, Object),
    listed(Other, Place), Place < Then, down_before(Other, Object).
unanswerable(Entry, face_down(Object)) :-
    hides(Entry), covers(Entry, Object), status(Object, "cloaked").

unanswerable(Object, too_many_counters(Object)) :-
    counters(_Run, Object, Kind, Count), keyword_counter(Kind), object(Object),
    Count > most_instances.

% Only the effect of an ability that is printed on the object is followed after it leaves.
unanswerable(Event, lingers(Object)) :-
    departs(Event, Object), not earlier_turn(Event), had_face(Object, Face),
    face_ability(Face, _Rank, Ability), lingers(Ability),
    0 = { lingering(Event, Object, _Rank2, Ability) }.
had_face(Object, Face) :- departs(_Event, Object), card_face(Object, _Number, Face).
had_face(Object, Face) :-
    departs(_Event, Object), fixed_object(Entry, Index, Object), copied(Entry, Index, _It, Face).
had_face(Object, Face) :- attaches(_Entry, Aura, Object), chose_to_copy(Aura, Face).

% An exception to one of these rules is not modelled, so it must not come into play.
has_rule_exception(Object, Rule) :-
    card_face(Object, _Number, Face), face_ability(Face, _Rank, Ability),
    excepts_from_rule(Ability, Rule).
unanswerable(Event, rule_exception(Object, "122.2")) :-
    has_rule_exception(Object, "122.2"), leaves(Event, Object, Zone), Zone != "hand",
    Zone != "library", puts(Entry, Object, _Kind, _Count), listed(Entry, Place),
    listed(Event, Then), Place < Then.
unanswerable(Object, rule_exception(Source, "514.2")) :-
    has_rule_exception(Source, "514.2"), listed_zone(Source, "battlefield"),
    damage(Object, _Amount), earlier_turn(Object).
unanswerable(Object, rule_exception(Source, "704.5g")) :-
    has_rule_exception(Source, "704.5g"), zone(Source, "battlefield"), damage(Object, _Amount),
    not earlier_turn(Object).

% CR 122.1b allows a variant of a keyword as a counter. That is not modelled.
unanswerable(Entry, variant_counter(Kind)) :-
    puts(Entry, _Object, Kind, _Count), counter_variant(Kind, Keyword), keyword_counter(Keyword),
    listed(Entry, _Place).
unanswerable(Entry, unknown_duration(Entry)) :-
    makes(Entry, _Index, Text), duration(Text, other), earlier_turn(Entry).


#program finish(n).

unanswerable(board, unfinished(Layer)) :- unfinished(_Run, Layer).

% Unread wording on any object counts, wherever it is, unless layer 1 has already hidden it.
unanswerable(Object, unread(Ability)) :-
    unread(Ability), closed(("1b"; "3"), Number), step(Number, Step),
    stored_in(now(Step), ability, Store),
    has(Store, Object, ability, ability(_Via, _Rank, Ability, _Parameter)).
unanswerable(Object, unread(Ability)) :-
    unread(Ability), step_layer(Number, "6"), step(Number, Step), next(Step, Effect),
    gains(Step, Effect, Object, ability, ability(_Via, _Rank, Ability, _Parameter)).

unanswerable(Object, lingers(Object)) :-
    about_to_leave(Object), final(Run, Object, zone, "battlefield"), lingers(Ability),
    printed(Object, ability, ability(printed, Rank, Ability, Parameter)),
    not final(Run, Object, ability, ability(printed, Rank, Ability, Parameter)).
