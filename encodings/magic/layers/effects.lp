% Which continuous effects exist at a step, and in which layers they have yet to apply (CR 611,
% 613.6).
%
% A step is at(Run, Number). An effect is resolved(Entry, Index), static(Object, Via, Rank, Index),
% counters(Object, Kind), designated(Object, Name) or face_down(Object); its Text is what it says.
%
% In:  ability_effect(Ability, Index, Text)  works_in(Text, Zone)  makes(Entry, Index, Text)
%      next(Step, Effect)
% Out: step(Number, Step)  step_layer(Number, Layer)  pending(Step, Effect, Text, Layer)
%      waiting(Step, Effect, Text)        pending in the step's own layer; also candidate/2
%      cda(Step, Effect)  begun(Step, Effect, Text)  locked(Run, Layer, Effect, Object)
%      never_applied(Step, Effect, Text, Layer, Remover)

#program base.

% CR 611.2: a resolved spell or ability.
lasting(Run, resolved(Entry, Index), Text) :-
    present(Run, Entry), makes(Entry, Index, Text), lasts(Entry, Index),
    not yet_to_begin(Entry, Index).

% CR 122.1a-b: all the counters of one kind on an object are one effect.
keyword_counter("flying"; "first strike"; "double strike"; "deathtouch"; "decayed"; "exalted").
keyword_counter("haste"; "hexproof"; "indestructible"; "lifelink"; "menace"; "reach"; "shadow").
keyword_counter("trample"; "vigilance").
change(counter(Kind), 0, count_keyword(Kind)) :-
    counters_put(_Entry, _Object, Kind, _Count), keyword_counter(Kind).
change(counter(Kind), 0, count_in(Kind)) :- counter_size(Kind, _Power, _Toughness).
lasting(Run, counters(Object, Kind), counter(Kind)) :-
    put_on(Run, _Entry, Object, Kind, _Count), change(counter(Kind), _Index, _Change).

% CR 613.2b.
change(face_down, 0, turn_face_down) :- status(_Object, "face_down").
lasting(Run, face_down(Object), face_down) :-
    present(Run, Object), status(Object, "face_down"), not masked(Run, Object).

% CR 708.2a: it is a 2/2 creature only if the effect that turned it down lists nothing else.
masked(Run, Object) :-
    lists_values(Entry, Index, Object), present(Run, Entry), lasts(Entry, Index),
    not released(Entry, Index, Object).

% CR 701.60c, 701.54c: a suspect has menace and cannot block; a Ring-bearer is legendary.
designation(Name) :- stated(_Object, Name, _Number), Name = ("suspected"; "ring_bearer").
designation(Name) :- stated_status(Name), Name = ("suspected"; "ring_bearer").
change(being("suspected"), 0, gain(keyword("menace"), none)) :- designation("suspected").
change(being("suspected"), 1, gain(restriction(block), none)) :- designation("suspected").
change(being("ring_bearer"), 0, add(supertype, legendary)) :- designation("ring_bearer").
operand(being("ring_bearer"), 0, legendary) :- designation("ring_bearer").
values(legendary, literal). item(legendary, "Legendary").
lasting(Run, designated(Object, Name), being(Name)) :-
    designation(Name), has_status(Object, Name), located(Run, "battlefield", Object).

% An effect that "continues until end of turn" outlives its source, with the timestamp that it had.
lasting(Run, static(Object, lingering(Entry), Rank, Index), Text) :-
    lingers_on(Object, Entry), run(Run), lingers(Ability), ability_effect(Ability, Index, Text),
    printed(Object, ability, ability(printed, Rank, Ability, _Parameter)).
outlives_source(static(Object, lingering(Entry), Rank, Index)) :-
    lasting(_Run, static(Object, lingering(Entry), Rank, Index), _Text).

% Counters, designations and being face down act on their own object.
subject(being(Name), itself) :- designation(Name).
subject(counter(Kind), itself) :- change(counter(Kind), _Index, _Change).
subject(face_down, itself).
clause(itself, itself). anchor(itself, self). stage(itself, 0).


#program survey(n).

step(n, at(Run, n)) :- run(Run).

% CR 611.3, 113.6: a static ability makes its effects while its object has it, in the right zone.
offered(Step, static(Object, Via, Rank, Index), Text) :-
    step(n, Step), stored_in(now(Step), ability, Store), ability_effect(Ability, Index, Text),
    not left_out(Text), has(Store, Object, ability, ability(Via, Rank, Ability, _Parameter)).
granted(Step, static(Object, granted(Grant), Rank, Index)) :-
    step(n, Step), offered(Step, static(Object, granted(Grant), Rank, Index), _Text).

% CR 604.3: a characteristic-defining ability works in every zone, and is never a granted one.
defines(Step, Effect, Text) :-
    step(n, Step), offered(Step, Effect, Text), defining(Text), not granted(Step, Effect).
live(Step, Effect, Text) :- step(n, Step), defines(Step, Effect, Text).
live(Step, static(Object, Via, Rank, Index), Text) :-
    step(n, Step), offered(Step, static(Object, Via, Rank, Index), Text),
    works_in(Text, Zone), zone(Object, Zone).
live(at(Run, n), Effect, Text) :- lasting(Run, Effect, Text).

% CR 613.6: an effect that has begun goes on, even if its ability is gone.
live(Step, Effect, Text) :- step(n, Step), begun(Step, Effect, Text).
has_begun(Step, Effect) :- step(n, Step), begun(Step, Effect, _Text).

cda(Step, Effect) :- step(n, Step), defines(Step, Effect, _Text).
cda(Step, Effect) :- step(n, Step), begun_as_cda(Step, Effect).

pending(Step, Effect, Text, Layer) :-
    step(n, Step), live(Step, Effect, Text), cda(Step, Effect),
    has_part(Text, defining, Layer), not applied(Step, Effect, Layer).
pending(Step, Effect, Text, Layer) :-
    step(n, Step), live(Step, Effect, Text), not cda(Step, Effect),
    has_part(Text, ordinary, Layer), not applied(Step, Effect, Layer).

% For the driver, which grounds a step for each effect that a layer may hold.
busy(n, Layer) :- step(n, Step), pending(Step, _Effect, _Text, Layer).
sighted(Effect, Layer) :- step(n, Step), pending(Step, Effect, _Text, Layer).


#program begin(n, layer).

step_layer(n, layer).
waiting(Step, Effect, Text) :- step(n, Step), pending(Step, Effect, Text, layer).
candidate(Step, Effect) :- step(n, Step), waiting(Step, Effect, _Text).


#program advance(n, layer).

applied(at(Run, n+1), Effect, layer) :- next(at(Run, n), Effect).
applied(at(Run, n+1), Effect, layer) :- applied(at(Run, n), Effect, layer).

begun(at(Run, n+1), Effect, Text) :- next(at(Run, n), Effect), waiting(at(Run, n), Effect, Text).
begun(at(Run, n+1), Effect, Text) :- begun(at(Run, n), Effect, Text).
begun_as_cda(at(Run, n+1), Effect) :- begun(at(Run, n+1), Effect, _Text), cda(at(Run, n), Effect).

began_in(Run, layer, Effect) :- next(at(Run, n), Effect).

% CR 613.6: it keeps the objects that it began with.
locked(Run, layer, Effect, Object) :-
    next(at(Run, n), Effect), not has_begun(at(Run, n), Effect),
    applies(now(at(Run, n)), Effect, Object), waiting(at(Run, n), Effect, Text),
    has_part(Text, _Standing, Later), Later > layer.

% An effect whose ability goes before it begins never applies.
never_applied(Step, Effect, Text, Layer, Remover) :-
    step(n, Step), next(Step, Remover), would_end(Step, Remover, Effect), not next(Step, Effect),
    pending(Step, Effect, Text, Layer), Layer >= layer.


#program close(n, layer).

closed(layer, n).
unfinished(Run, layer) :- pending(at(Run, n), _Effect, _Text, layer).
