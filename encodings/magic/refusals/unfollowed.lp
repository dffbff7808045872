% Where the model would part from the rules, once the layers have shown that it comes to that.
% These boards are refused, as those of impossible.lp are, and so is wording that was not read.
%
% In:  on_entry(Text)   stands for an effect that was made once, as its object entered or was cast
%      makes_enter(Ability, Node, as_copy)   it changes how those permanents enter
%      about_to_leave(Object)   the object that leaves this position next
% Out: unanswerable(Entry, Why)

#program base.

% Such an effect was surely not made if it asks for a status that the object lacks.
asks_status(Text, Name) :-
    on_entry(Text), condition(Text, Node), amount(Node, exists(Selector)), clause(Selector, Clause),
    1 = { clause(Selector, _Other) }, anchor(Clause, self), literal(Clause, yes, status(Name)).

owed(Source, Node, Way, Object) :- entered_beside(Object, Source), replaces_entry(Source, Node, Way).

unanswerable(Object, too_many_counters(Object)) :-
    counters(_Run, Object, Kind, Count), keyword_counter(Kind), object(Object),
    Count > most_instances.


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

% CR 702.136a, 702.103b, 614.1c: it does not end with its ability, nor begin with a later copying.
% An ability that is lost in layer 6 takes the effect with it rightly: it was lost on entering too
% (614.12), or what it gave is removed. So does a copy of what set its size in layer 1.
at_odds(Object, Text) :-
    on_entry(Text), step_layer(Number, In), In != "6", not in_layer(Text, 0, "1a"),
    never_applied(at(_Run, Number), static(Object, _Via, _Rank, _Index), Text, _Layer, Remover),
    Remover != resolved(Object, 0).
at_odds(Object, Text) :-
    on_entry(Text), Entry != Object,
    pending(_Step, static(Object, copied(Copy), _Rank, _Index), Text, _Layer),
    entry_of(Copy, Entry).
unanswerable(Object, made_on_entry(Object)) :-
    at_odds(Object, Text), has_status(Object, Name) : asks_status(Text, Name).

% The riot that it entered with may have been granted by something that has gone.
riots(Run, Object) :-
    asks_status(Text, "rioting"),
    pending(at(Run, _Number), static(Object, _Via, _Rank, _Index), Text, _Layer).
unanswerable(Object, made_on_entry(Object)) :-
    has_status(Object, "rioting"), located(Run, "battlefield", Object), closed("6", _Number),
    not riots(Run, Object).

% CR 707.2c: what a static copy effect gives is known only for a card as it was listed. Which half
% of a flip card it gives (707.3) is not followed.
copies_for(Aura, Via, Host) :-
    step_layer(Number, "1a"), Effect = static(Aura, Via, _Rank, _Index),
    next(at(Run, Number), Effect), waiting(at(Run, Number), Effect, Text),
    change(Text, _Index2, copy), applies(now(at(Run, Number)), Effect, Host).
unanswerable(Aura, unchosen("object")) :-
    copies_for(Aura, printed, _Host), 0 = { chose_to_copy(Aura, _Face) }.
unanswerable(Aura, static_copy(Aura)) :- copies_for(Aura, Via, _Host), Via != printed.
unanswerable(Aura, static_copy(Aura)) :- copies_for(Aura, _Via, _Host), has_left(Aura).
unanswerable(Aura, static_copy(Aura)) :-
    copies_for(Aura, _Via, Host), layout(Host, flip), face_up(Host, 1).

% "Other players can't gain control of them" is said of artifacts.
guards_control(Source) :- has_rule_exception(Source, "613.1b"), zone(Source, "battlefield").
guards_control(Source) :- has_rule_exception(Source, "613.1b"), last_known(Source, _Event).
guards_control(Source) :-
    excepts_from_rule(Ability, "613.1b"), final(_Run, Source, zone, "battlefield"),
    final(_Run2, Source, ability, ability(_Via, _Rank, Ability, _Parameter)).
unanswerable(Object, rule_exception(Source, "613.1b")) :-
    guards_control(Source), next(at(Run, Number), Effect),
    gains(at(Run, Number), Effect, Object, controller, _Player),
    1 <= { printed(Object, type, "Artifact"); final(Run, Object, type, "Artifact") }.

% CR 612.7: the names that are added are one marker, so they cannot be compared with any other. The
% legend rule is right all the same, while the other legends are named after legendary cards.
many_named(Run, Object, Marker) :-
    change(_Text, _Index, add(name, Values)), item(Values, Marker),
    final(Run, Object, name, Marker).
unanswerable(Object, many_names(Object)) :-
    many_named(_Run, Object, _Marker), reads(_Node, name, _Key).
unanswerable(Object, many_names(Object)) :-
    many_named(Run, Object, Marker), final(Run, Object, supertype, "Legendary"),
    final(Run, Other, supertype, "Legendary"), Other != Object, final(Run, Other, name, Name),
    Name != Marker, #false : card_face(_Card, _Number, Face), face_value(Face, name, Name),
    face_value(Face, supertype, "Legendary").


% It is taken to have fitted the description if it does as printed, or in the end. Like all that
% an entry fixes, this is told in the listed order only.
#program inspect.

entrants(Source, Node, view(World, ability_of(Source, printed), none)) :-
    owed(Source, Node, _Way, _Object), as_listed(Run), final_world(Run, Last),
    World = (now(at(Run, 0)); Last).
asked(final, View, Node) :- entrants(_Source, Node, View).


#program report.

unanswerable(Object, entry_unsaid(Source, Way)) :-
    owed(Source, Node, Way, Object), entrants(Source, Node, View), named(View, Node, Object).
unanswerable(Object, entry_unsaid(Source, Way)) :-
    owed(Source, _Node, Way, Object), as_listed(_Run), status(Object, "entering").
