% On whose behalf an expression is read: what "this", "you" and "the chosen" mean (CR 109.5,
% 607.2d).
%
% A view is view(World, Voice, It). A Voice is voice(Object, Via), for an ability of an object, or a
% resolved effect. Expressions are worked out on demand, a pass at a time: `hear` places any new
% voices, `ask` hands the demand down, then `select` (with `probe`) and `measure` alternate, stage
% by stage, from the innermost out.
%
% In:  asked(Pass, View, Node)  child(Node, Child)  stage(Node, Stage)  about_it(Node)
% Out: referent(View, Referent, Object)  you(View, Player)  author(Voice, Scribe, Chooser)
%      chose(Voice, Key, Value)  due(Pass, Stage, View, Node)
%      unanswerable(Entry, unchosen(Key))
%      undefined(Voice, Node)   it refers to a choice that was never made
%      moot(Voice, Condition)   it is false whatever the board shows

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
morphs(Object) :-
    began_face_down(Object), printed(Object, ability, ability(_Via, _Rank, Ability, _Parameter)),
    kind(Ability, keyword(("morph"; "megamorph"; "disguise"))).

relies_on(Node, Key) :- needs_choice(Node, Key), Key != "x".
relies_on(Node, Key) :- relies_on(Inner, Key), child(Node, Inner).
relies_on(Node, Key) :- relies_on(Inner, Key), binds(Node, Inner).
forgot_choices(Object) :- has_left(Object), not zone(Object, "battlefield").


#program introduce(effect).

voice(effect, voice(Object, Via)) :- effect = static(Object, Via, _Rank, _Index).
voice(effect, voice(Object, printed)) :-
    effect = (counters(Object, _Kind); face_down(Object); designated(Object, _Name)).
voice(effect, effect) :- effect = resolved(_Entry, _Index).
speaks(Voice) :- voice(effect, Voice).

% CR 707.6: no choice was made for the abilities that an Aura's copy effect gives.
author(voice(Host, copied(effect)), Host, nobody) :-
    effect = static(Aura, _Via, _Rank, _Index), chose_to_copy(Aura, _Face), attached(Aura, Host).


#program hear(pass).

speaks(Voice) :- asked(pass, view(_World, Voice, _It), _Node).
speaks(Voice) :- speaks(voice(_Object, granted(Grant))), voice(Grant, Voice).
speaks(voice(From, Via)) :- speaks(voice(_Object, borrowed(_Effect, From, Via))).

% The Scribe is whose text holds the words (612.3), and the Chooser whose choices count (607.5a).
author(resolved(Entry, Index), Entry, Entry) :- speaks(resolved(Entry, Index)).
author(voice(Object, printed), Object, Object) :-
    speaks(voice(Object, printed)), not chose_nothing(Object).
author(voice(Object, printed), Object, optional(Object)) :-
    speaks(voice(Object, printed)), chose_nothing(Object).
author(voice(Object, taken), Object, nobody) :- speaks(voice(Object, taken)).
author(voice(Object, Via), Object, Object) :-
    speaks(voice(Object, Via)), Via = copied(resolved(Object, _Index)).
author(voice(Object, Via), Object, optional(Entry)) :-
    speaks(voice(Object, Via)), Via = copied(resolved(Entry, _Index)), Entry != Object.
author(voice(Object, granted(Grant)), Scribe, Chooser) :-
    speaks(voice(Object, granted(Grant))), voice(Grant, Voice), author(Voice, Scribe, Chooser).
author(voice(Object, Via), Scribe, nobody) :-
    speaks(voice(Object, Via)), Via = borrowed(_Effect, From, Inner),
    author(voice(From, Inner), Scribe, _Chooser).

chose(Voice, Key, Value) :-
    author(Voice, _Scribe, (Entry; optional(Entry))), choice(Entry, Key, Value),
    not forgot_choices(Entry).

% CR 607.5a: no choice was made for an ability that came later, unless its entry gives one.
undefined(Voice, Node) :-
    relies_on(Node, Key), author(Voice, _Scribe, (nobody; optional(_Entry))),
    0 = { chose(Voice, Key, _Value) }.
cannot_give(Voice, Ability) :- undefined(Voice, Node), concerns(Ability, Node).

% CR 702.103b-c: only a spell that is cast so, or a copy of one, is bestowed.
moot(Voice, Condition) :- undefined(Voice, Condition).
moot(voice(Object, Via), Condition) :-
    kind(Ability, keyword("bestow")), ability_effect(Ability, _Index, Text),
    condition(Text, Condition), speaks(voice(Object, Via)), never_bestowed(Object).

refers(voice(Object, Via), self, Object) :- speaks(voice(Object, Via)).
refers(resolved(Entry, Index), self, Object) :-
    speaks(resolved(Entry, Index)), source(Entry, Object), not outdated(Entry, Object).
refers(Voice, attached, Host) :- refers(Voice, self, Source), attached(Source, Host).
refers(Voice, exiled, Card) :- refers(Voice, self, Source), exiled(Card, Source).
refers(Voice, paired, Other) :- refers(Voice, self, Source), paired(Source, Other).
refers(Voice, chosen, Object) :- chose(Voice, "object", Object).
refers(voice(Object, granted(Grant)), grantor, Source) :-
    speaks(voice(Object, granted(Grant))), voice(Grant, Voice), refers(Voice, self, Source).
refers(resolved(Entry, Index), grantor, Source) :-
    speaks(resolved(Entry, Index)), source_granted_by(Entry, Source).
refers(resolved(Entry, Index), target(Number), Target) :-
    speaks(resolved(Entry, Index)), target(Entry, Index, Number, Target),
    not outdated(Entry, Target).


% What must be worked out for each object or player in turn is asked in a further round of the same
% lap: asked(inner(Pass), View, Node).
#program ask(pass, lap).

round_of(pass, lap).
wanted(pass, View, Node) :- asked(pass, View, Node).
wanted(pass, View, Child) :- asked(pass, View, Node), has_own(Node, Child).
wanted(pass, view(World, Voice, none), Child) :-
    asked(pass, view(World, Voice, _It), Node), has_shared(Node, Child).

due(lap, Stage, View, Node) :- wanted(pass, View, Node), stage(Node, Stage).

% For the driver: the parts that have work to do.
staged(lap, Stage, Part) :- due(lap, Stage, _View, Node), worked_out_in(Node, Part).
nesting(pass) :- wanted(pass, _View, Node), binds(Node, _Inner).

viewed(pass, World, Voice, It) :- wanted(pass, view(World, Voice, It), _Node).

you(view(World, voice(Object, Via), It), Player) :-
    viewed(pass, World, voice(Object, Via), It), kept(World, controller, Store),
    has(Store, Object, controller, Player).
you(view(World, resolved(Entry, Index), It), Player) :-
    viewed(pass, World, resolved(Entry, Index), It), controller(Entry, Player).

referent(view(World, Voice, It), Referent, Object) :-
    viewed(pass, World, Voice, It), refers(Voice, Referent, Object).
referent(view(World, Voice, It), it, It) :- viewed(pass, World, Voice, It), It != none.


#program account.

% A choice is owed by a spell or ability as it resolves, and by a permanent as it enters.
lacks_choice(Lap, at(Run, Number), Voice, Entry, Key) :-
    needs_choice(Node, Key), wanted(Pass, view(now(at(Run, Number)), Voice, _It), Node),
    round_of(Pass, Lap), author(Voice, _Scribe, Entry), owes_choices(Entry),
    0 = { choice(Entry, Key, _Value) }.
unanswerable(Entry, unchosen(Key)) :-
    lacks_choice(_Lap, at(Run, Number), Voice, Entry, Key), voice(Effect, Voice),
    candidate(at(Run, Number), Effect).
unanswerable(Entry, unchosen(Key)) :-
    lacks_choice(Lap, at(_Run, Number), _Voice, Entry, Key), Lap != now(Number).
