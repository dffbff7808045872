% On whose behalf an expression is read: what "this", "you" and "the chosen" mean (CR 109.5,
% 607.2d).
%
% A view is view(World, Context, It). A Context is ability_of(Object, Via), for an ability of an
% object, or a resolved effect. Expressions are worked out on demand, a pass at a time: `hear`
% places any new contexts, `ask` hands the demand down, then `select` (with `probe`) and `measure`
% alternate, stage by stage, from the innermost out.
%
% In:  asked(Pass, View, Node)  child(Node, Child)  stage(Node, Stage)  about_it(Node)
% Out: referent(View, Referent, Object)  you(View, Player)
%      text_and_choices(Context, TextHolder, Chooser)
%      chose(Context, Key, Value)  due(Pass, Stage, View, Node)
%      unanswerable(Entry, unchosen(Key))
%      undefined(Context, Node)   it refers to a choice that was never made
%      moot(Context, Text)        its condition is false whatever the board shows

#program base.

% An amount that does not speak of It is the same for every It.
has_common(Node, Child) :- child(Node, Child), amount(Child, _Op), not about_it(Child).
has_own(Node, Child) :- child(Node, Child), not has_common(Node, Child).
has_own(Node, Inner) :- has_own(Node, Child), has_own(Child, Inner).
has_shared(Node, Child) :- has_common(Node, Child).
has_shared(Node, Inner) :- has_own(Node, Child), has_common(Child, Inner).
has_shared(Node, Inner) :- has_shared(Node, Child), child(Child, Inner).

has_stage(Stage) :- stage(_Node, Stage).
worked_out_in(Node, select) :- stage(Node, _Stage), not is_measured(Node).
worked_out_in(Node, probe) :- binds(Node, _Inner).
worked_out_in(Node, measure) :- is_measured(Node).

owes_choices(Entry) :- makes(Entry, _Index, _Text), not object(Entry).
owes_choices(Entry) :- asks_about(Entry, _Index, _Text), not object(Entry).
owes_choices(Object) :- zone(Object, "battlefield"), not status(Object, "face_down").
never_bestowed(Object) :- not_cast(Object), has_left(Object).
never_bestowed(Object) :-
    source(Object, Object), not status(Object, "token"), not copies_spell(Object).

% CR 614.12, 708.3: what entered face down made no choice, and only morph makes one as it turns up.
chose_nothing(Object) :- began_face_down(Object), not morphs(Object).
% A deck list cannot say what was chosen. What refers to such a choice is left out, and reported.
chose_nothing(Object) :- status(Object, "choices_open").
morphs(Object) :-
    began_face_down(Object), printed(Object, ability, ability(_Via, _Rank, Ability, _Parameter)),
    kind(Ability, keyword(("morph"; "megamorph"; "disguise"))).

relies_on(Node, Key) :- needs_choice(Node, Key), Key != "x".
relies_on(Node, Key) :- relies_on(Inner, Key), child(Node, Inner).
relies_on(Node, Key) :- relies_on(Inner, Key), binds(Node, Inner).
forgot_choices(Object) :- has_left(Object), not zone(Object, "battlefield").


#program introduce(effect).

context_of(effect, ability_of(Object, Via)) :- effect = static(Object, Via, _Rank, _Index).
context_of(effect, ability_of(Object, printed)) :-
    effect = (counters(Object, _Kind); face_down(Object); designated(Object, _Name)).
context_of(effect, effect) :- effect = resolved(_Entry, _Index).
is_context(Context) :- context_of(effect, Context).

% CR 707.6: no choice was made for the abilities that an Aura's copy effect gives.
text_and_choices(ability_of(Host, copied(effect)), Host, nobody) :-
    effect = static(Aura, _Via, _Rank, _Index), chose_to_copy(Aura, _Face), attached(Aura, Host).


#program hear(pass).

is_context(Context) :- asked(pass, view(_World, Context, _It), _Node).
is_context(Context) :- is_context(ability_of(_Object, granted(Grant))), context_of(Grant, Context).
is_context(ability_of(From, Via)) :- is_context(ability_of(_Object, borrowed(_Effect, From, Via))).

% The TextHolder is whose text holds the words (612.3), and the Chooser whose choices count
% (607.5a).
text_and_choices(resolved(Entry, Index), Entry, Entry) :- is_context(resolved(Entry, Index)).
text_and_choices(ability_of(Object, printed), Object, Object) :-
    is_context(ability_of(Object, printed)), not chose_nothing(Object).
text_and_choices(ability_of(Object, printed), Object, optional(Object)) :-
    is_context(ability_of(Object, printed)), chose_nothing(Object).
text_and_choices(ability_of(Object, taken), Object, nobody) :-
    is_context(ability_of(Object, taken)).
text_and_choices(ability_of(Object, Via), Object, Object) :-
    is_context(ability_of(Object, Via)), Via = copied(resolved(Object, _Index)).
text_and_choices(ability_of(Object, Via), Object, optional(Entry)) :-
    is_context(ability_of(Object, Via)), Via = copied(resolved(Entry, _Index)), Entry != Object.
text_and_choices(ability_of(Object, granted(Grant)), TextHolder, Chooser) :-
    is_context(ability_of(Object, granted(Grant))), context_of(Grant, Context),
    text_and_choices(Context, TextHolder, Chooser).
text_and_choices(ability_of(Object, Via), TextHolder, nobody) :-
    is_context(ability_of(Object, Via)), Via = borrowed(_Effect, From, Inner),
    text_and_choices(ability_of(From, Inner), TextHolder, _Chooser).

chose(Context, Key, Value) :-
    text_and_choices(Context, _TextHolder, (Entry; optional(Entry))), choice(Entry, Key, Value),
    not forgot_choices(Entry).

% CR 607.5a: no choice was made for an ability that came later, unless its entry gives one.
undefined(Context, Node) :-
    relies_on(Node, Key), text_and_choices(Context, _TextHolder, (nobody; optional(_Entry))),
    0 = { chose(Context, Key, _Value) }.
cannot_give(Context, Ability) :- undefined(Context, Node), concerns(Ability, Node).

% CR 702.103b-c: only a spell that is cast so, or a copy of one, is bestowed.
moot(ability_of(Object, Via), Text) :-
    kind(Ability, keyword("bestow")), ability_effect(Ability, _Index, Text),
    is_context(ability_of(Object, Via)), never_bestowed(Object).

refers(ability_of(Object, Via), self, Object) :- is_context(ability_of(Object, Via)).
refers(resolved(Entry, Index), self, Object) :-
    is_context(resolved(Entry, Index)), source(Entry, Object), not lost_track(Entry, Object).
refers(Context, attached, Host) :- refers(Context, self, Source), attached(Source, Host).
refers(Context, exiled, Card) :- refers(Context, self, Source), exiled(Card, Source).
refers(Context, paired, Other) :- refers(Context, self, Source), partners(Source, Other).
refers(Context, chosen, Object) :-
    chose(Context, "object", Object),
    text_and_choices(Context, _TextHolder, (Chooser; optional(Chooser))),
    choice(Chooser, "object", Object), not chose_former(Chooser, Object).
refers(ability_of(Object, granted(Grant)), grantor, Source) :-
    is_context(ability_of(Object, granted(Grant))), context_of(Grant, Context),
    refers(Context, self, Source).
refers(resolved(Entry, Index), grantor, Source) :-
    is_context(resolved(Entry, Index)), source_granted_by(Entry, Source).
refers(resolved(Entry, Index), target(Number), Target) :-
    is_context(resolved(Entry, Index)), target(Entry, Index, Number, Target),
    not lost_track(Entry, Target).


% What must be worked out for each object or player in turn is asked in a further round of the same
% task: asked(inner(Pass), View, Node).
#program ask(pass, task).

pass_of(pass, task).
wanted(pass, View, Node) :- asked(pass, View, Node).
wanted(pass, View, Child) :- asked(pass, View, Node), has_own(Node, Child).
wanted(pass, view(World, Context, none), Child) :-
    asked(pass, view(World, Context, _It), Node), has_shared(Node, Child).

due(task, Stage, View, Node) :- wanted(pass, View, Node), stage(Node, Stage).

% For the driver: the parts that have work to do.
staged(task, Stage, Part) :- due(task, Stage, _View, Node), worked_out_in(Node, Part).
nesting(pass) :- wanted(pass, _View, Node), binds(Node, _Inner).

viewed(pass, World, Context, It) :- wanted(pass, view(World, Context, It), _Node).

you(view(World, ability_of(Object, Via), It), Player) :-
    viewed(pass, World, ability_of(Object, Via), It), stored_in(World, controller, Store),
    has(Store, Object, controller, Player).
you(view(World, resolved(Entry, Index), It), Player) :-
    viewed(pass, World, resolved(Entry, Index), It), controller(Entry, Player).

referent(view(World, Context, It), Referent, Object) :-
    viewed(pass, World, Context, It), refers(Context, Referent, Object).
referent(view(World, Context, It), it, It) :- viewed(pass, World, Context, It), It != none.


#program account.

% A choice is owed by a spell or ability as it resolves, and by a permanent as it enters.
lacks_choice(Task, at(Run, Number), Context, Entry, Key) :-
    needs_choice(Node, Key), wanted(Pass, view(now(at(Run, Number)), Context, _It), Node),
    pass_of(Pass, Task), text_and_choices(Context, _TextHolder, Entry), owes_choices(Entry),
    0 = { choice(Entry, Key, _Value) }.
unanswerable(Entry, unchosen(Key)) :-
    lacks_choice(_Task, at(Run, Number), Context, Entry, Key), context_of(Effect, Context),
    candidate(at(Run, Number), Effect).
unanswerable(Entry, unchosen(Key)) :-
    lacks_choice(Task, at(_Run, Number), _Context, Entry, Key), Task != now(Number).
