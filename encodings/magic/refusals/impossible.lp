% Entries that cannot be answered: an event that could not happen, or one that is not followed.
%
% Out: unanswerable(Entry, Why)   the one predicate that says so, in this file or any other. `solve`
%                                 then refuses, and no search proves anything of that board. Entry
%                                 is `board` if none is at fault. refusals.py words each Why.
%      entered_beside/2

#program base.

acts_on(Event, Object) :- attaches(Event, Object, _Host), Event != Object.
acts_on(Event, Host) :-
    attaches(Event, Object, Host), Event != Object, object(Host),
    not listed_zone(Host, "graveyard").
acts_on(Event, Object) :- turns(Event, Object, _Way).
acts_on(Event, Object) :- transforms(Event, Object).
acts_on(Entry, Object) :- merges(Entry, Object), not earlier(Entry).

left_before(Entry, Object) :- last_move(Entry, Object, _Event).
left_before(Entry, Object) :- first_since_leaving(Entry, Object).
gone_before(Entry, Object) :-
    last_move(Entry, Object, Event), leaves(Event, Object, Zone), Zone != "battlefield".
gone_before(Entry, Object) :-
    first_since_leaving(Entry, Object), not listed_zone(Object, "battlefield").
first_since_leaving(Entry, Object) :-
    left_earlier(Object), listed(Entry, _Place), not earlier(Entry),
    0 = { last_move(Entry, Object, _Event) }.
entered_before(Entry, Object) :- left_before(Entry, Object), not gone_before(Entry, Object).
came_back_before(Entry, Object) :-
    entered_before(Entry, Object), renews(Move, Object) : last_move(Entry, Object, Move).

unanswerable(Event, has_left(Object)) :- acts_on(Event, Object), gone_before(Event, Object).

% A card that has left can only come back. A token cannot (111.8), nor a merged permanent as one.
unanswerable(Event, has_left(Object)) :-
    leaves(Event, Object, Zone), gone_before(Event, Object), Zone != "battlefield".
unanswerable(Event, has_left(Object)) :-
    leaves(Event, Object, _Zone), gone_before(Event, Object), token(Object).
unanswerable(Event, has_left(Object)) :-
    leaves(Event, Object, _Zone), gone_before(Event, Object), merges(_Entry, Object).
unanswerable(Event, not_a_permanent(Object)) :-
    acts_on(Event, Object), not listed_zone(Object, "battlefield"), not left_before(Event, Object).
unanswerable(Event, new_object(Object)) :-
    acts_on(Event, Object), came_back_before(Event, Object),
    0 = { attaches(Event, _Object, _Host) }, not transforms(Event, Object).

% CR 712.14a: whether it entered transformed would decide which counters it entered with.
unanswerable(Event, new_object(Object)) :-
    transforms(Event, Object), came_back_before(Event, Object), card_face(Object, _Number, Face),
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
must_be_down(Entry, Object) :- lists_values(Entry, _Index, Object), not earlier(Entry).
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

% Only the effect of an ability that is printed on the object is followed after it leaves.
unanswerable(Event, lingers(Object)) :-
    departs(Event, Object), not earlier_turn(Event), had_face(Object, Face),
    face_ability(Face, _Rank, Ability), lingers(Ability),
    not lingering(Event, Object, Ability).
had_face(Object, Face) :- departs(_Event, Object), card_face(Object, _Number, Face).
had_face(Object, Face) :-
    departs(_Event, Object), fixed_object(Entry, Index, Object), copied(Entry, Index, _It, Face).
had_face(Object, Face) :- attaches(_Entry, Aura, Object), chose_to_copy(Aura, Face).

% An exception to one of these rules is not modelled, so it must not come into play.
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

% CR 614.1c, 614.12: a permanent that came while a source may have made it enter as a copy, and whose
% `copy_of` does not say that it did. unfollowed.lp tells whether it fits the description.
may_show(Object, Face) :- attaches(_Entry, Aura, Object), chose_to_copy(Aura, Face).
arrival(Object, Object) :-
    makes_enter(_Ability, _Node, _Way), listed_zone(Object, "battlefield"), not earlier(Object),
    not renewed(Object).
arrival(Event, Object) :-
    makes_enter(_Ability, _Node, _Way), leaves(Event, Object, "battlefield"),
    not outdated(Event, Object).
there_for(Source, Entry) :-
    replaces_entry(Source, _Node, _Way), listed_zone(Source, "battlefield"), listed(Source, Place),
    arrival(Entry, _Object), listed(Entry, Then), Place < Then, not left_before(Entry, Source).
there_for(Source, Entry) :- replaces_entry(Source, _Node, _Way), entered_before(Entry, Source).
original_for_entrants(Source) :- replaces_entry(Source, _Node, as_copy).
original_for_entrants(Host) :-
    replaces_entry(Source, _Node, as_copy), attaches(_Entry, Source, Host).
entry_said(Object) :-
    arrival(Object, Object), source(Object, Object), target(Object, _Index, _Number, Original),
    original_for_entrants(Original).
entered_beside(Object, Source) :-
    there_for(Source, Entry), arrival(Entry, Object), not entry_said(Object).
