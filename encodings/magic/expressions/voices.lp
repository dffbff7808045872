% On whose behalf an expression is read: what "this", "you" and "the chosen" mean (CR 109.5,
% 607.2d).
%
% A view is view(World, Voice, It). A Voice is voice(Object, Via), for an ability of an object, or a
% resolved effect. Expressions are worked out on demand, a pass at a time: `ask` hands the demand
% down, then `select` and `measure` alternate, stage by stage, from the innermost out.
%
% In:  asked(Pass, View, Node)  child(Node, Child)  stage(Node, Stage)  about_it(Node)
% Out: referent(View, Referent, Object)  you(View, Player)  author(Voice, World, Scribe, Chooser)
%      due(Pass, Stage, View, Node)

#defined about_it/1. #defined amount/2. #defined asks_about/3. #defined attached/2.
#defined binds/2. #defined candidate/2. #defined child/2. #defined choice/3. #defined controller/2.
#defined exiled/2. #defined has/4. #defined has_left/1. #defined is_measured/1. #defined kept/3.
#defined makes/3. #defined needs_choice/2. #defined object/1. #defined outdated/2.
#defined owes_choices/1. #defined paired/2. #defined source/2. #defined source_granted_by/2.
#defined stage/2. #defined target/4. #defined voice/2. #defined zone/2.

#program introduce(effect).

voice(effect, voice(Object, Via)) :- effect = static(Object, Via, _Rank, _Index).
voice(effect, voice(Object, printed)) :- effect = (counters(Object, _Object); face_down(Object)).
voice(effect, effect) :- effect = resolved(_Entry, _Index).


#program ask(pass).

% An amount that does not speak of It is the same for every It.
shared(View, Child, view(World, Voice, none)) :-
    asked(pass, View, Node), View = view(World, Voice, It), It != none,
    child(Node, Child), amount(Child, _Op), not about_it(Child).
asked(pass, Common, Child) :-
    asked(pass, View, Node), child(Node, Child), shared(View, Child, Common).
asked(pass, View, Child) :-
    asked(pass, View, Node), child(Node, Child), View = view(_World, _Voice, none).
asked(pass, View, Child) :- asked(pass, View, Node), child(Node, Child), about_it(Child).
asked(pass, View, Child) :- asked(pass, View, Node), child(Node, Child), 0 = { amount(Child, _Op) }.

due(pass, Stage, View, Node) :- asked(pass, View, Node), stage(Node, Stage).

% For the driver: the parts that have work to do.
selecting(pass, Stage) :- due(pass, Stage, _View, Node), not is_measured(Node).
measuring(pass, Stage) :- due(pass, Stage, _View, Node), is_measured(Node).
selecting(pass, Stage) :- due(pass, Stage, _View, Node), binds(Node, _Child).

viewed(pass, World, Voice, It) :- asked(pass, view(World, Voice, It), _Node).

% The Scribe is whose text holds the words (612.3), and the Chooser whose choices count (607.5a).
speaks(pass, World, Voice) :- viewed(pass, World, Voice, _It).
speaks(pass, World, Voice) :-
    speaks(pass, World, voice(_Object, granted(Grant))), voice(Grant, Voice).
speaks(pass, World, voice(From, Via)) :-
    speaks(pass, World, voice(_Object, borrowed(_Effect, From, Via))).

author(World, resolved(Entry, Index), Entry, Entry) :- speaks(pass, World, resolved(Entry, Index)).
author(World, voice(Object, printed), Object, Object) :-
    speaks(pass, World, voice(Object, printed)).
author(World, voice(Object, taken), Object, nobody) :- speaks(pass, World, voice(Object, taken)).
author(World, voice(Object, Via), Object, Object) :-
    speaks(pass, World, voice(Object, Via)), Via = copied(resolved(Object, _Index)).
author(World, voice(Object, Via), Object, optional(Entry)) :-
    speaks(pass, World, voice(Object, Via)), Via = copied(resolved(Entry, _Index)), Entry != Object.
author(World, voice(Object, granted(Grant)), Scribe, Chooser) :-
    speaks(pass, World, voice(Object, granted(Grant))), voice(Grant, Voice),
    author(World, Voice, Scribe, Chooser).
author(World, voice(Object, Via), Scribe, nobody) :-
    speaks(pass, World, voice(Object, Via)), Via = borrowed(_Effect, From, Inner),
    author(World, voice(From, Inner), Scribe, _Chooser).

speaker(World, voice(Object, Via), Object) :- speaks(pass, World, voice(Object, Via)).
speaker(World, resolved(Entry, Index), Object) :-
    speaks(pass, World, resolved(Entry, Index)), source(Entry, Object), not outdated(Entry, Object).

you(view(World, voice(Object, Via), It), Player) :-
    viewed(pass, World, voice(Object, Via), It), kept(World, controller, Store),
    has(Store, Object, controller, Player).
you(view(World, resolved(Entry, Index), It), Player) :-
    viewed(pass, World, resolved(Entry, Index), It), controller(Entry, Player).

chose(World, Voice, Key, Value) :-
    speaks(pass, World, Voice), author(World, Voice, _Scribe, (Entry; optional(Entry))),
    choice(Entry, Key, Value), not has_left(Entry).

refers(World, Voice, self, Source) :- speaks(pass, World, Voice), speaker(World, Voice, Source).
refers(World, Voice, attached, Host) :-
    speaks(pass, World, Voice), speaker(World, Voice, Source), attached(Source, Host).
refers(World, Voice, exiled, Card) :-
    speaks(pass, World, Voice), speaker(World, Voice, Source), exiled(Card, Source).
refers(World, Voice, paired, Other) :-
    speaks(pass, World, Voice), speaker(World, Voice, Source), paired(Source, Other).
refers(World, Voice, chosen, Object) :-
    speaks(pass, World, Voice), chose(World, Voice, "object", Object).
refers(World, voice(Object, granted(Grant)), grantor, Source) :-
    speaks(pass, World, voice(Object, granted(Grant))), voice(Grant, Voice),
    speaker(World, Voice, Source).
refers(World, resolved(Entry, Index), grantor, Source) :-
    speaks(pass, World, resolved(Entry, Index)), source_granted_by(Entry, Source).
refers(World, resolved(Entry, Index), target(Number), Target) :-
    speaks(pass, World, resolved(Entry, Index)), target(Entry, Index, Number, Target),
    not outdated(Entry, Target).

referent(view(World, Voice, It), Referent, Object) :-
    viewed(pass, World, Voice, It), refers(World, Voice, Referent, Object).
referent(view(World, Voice, It), it, It) :- viewed(pass, World, Voice, It), It != none.

% A choice is owed by a spell or ability as it resolves, and by a permanent as it enters.
lacks_choice(pass, at(Run, Number), Voice, Entry, Key) :-
    asked(pass, view(now(at(Run, Number)), Voice, _It), Node), needs_choice(Node, Key),
    author(now(at(Run, Number)), Voice, _Scribe, Entry), owes_choices(Entry),
    0 = { choice(Entry, Key, _Value) }.
unchosen(Run, Entry, Key) :-
    lacks_choice(pass, at(Run, Number), Voice, Entry, Key), voice(Effect, Voice),
    candidate(at(Run, Number), Effect).
unchosen(Run, Entry, Key) :-
    lacks_choice(pass, at(Run, Number), _Voice, Entry, Key), pass != now(Number).


#program base.

owes_choices(Entry) :- makes(Entry, _Index, _Text), not object(Entry).
owes_choices(Entry) :- asks_about(Entry, _Index, _Text), not object(Entry).
owes_choices(Object) :- zone(Object, "battlefield"), not has_left(Object).
