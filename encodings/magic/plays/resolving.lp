% A spell or ability resolves (CR 608).
%
% In:  task(resolve(Frame))  task(finish(Frame))

#program prepare.

resolving(Frame) :- task(resolve(Frame)).
judging(Frame, Slot) :- resolving(Frame), aimed(Frame, Slot, _Target).
wonders(first, Frame, none, Node) :-
    resolving(Frame), triggered_by(Frame, _Watcher), frame_clause(Frame, Clause),
    clause_operand(Clause, condition, Node), pattern(Clause, _Pattern, _Kind).

% A spell is as it is now: an effect may have changed its controller or its words.
knows(Frame, wording, Change) :-
    resolving(Frame), spell_of(Frame, Spell), has(now, Spell, wording, Change).


#program act.

notes(Frame, controller, Player) :-
    resolving(Frame), spell_of(Frame, Spell), controls(Player, Spell).
adds(knows(Frame, wording, Change)) :- resolving(Frame), knows(Frame, wording, Change).
unanswerable(Object, unread(Clause)) :-
    resolving(Frame), frame_clause(Frame, Clause), is_unread(Clause), knows(Frame, source, Object).

% CR 608.2a, 603.4.
does_nothing(Frame, "603.4") :-
    resolving(Frame), triggered_by(Frame, _Watcher), frame_clause(Frame, Clause),
    clause_operand(Clause, condition, Node), finds(Frame, none, Node, 0).

% CR 608.2b: an illegal target is not affected, and with no legal one it does not resolve.
is_lost(Frame, Slot, Target) :-
    resolving(Frame), aimed(Frame, Slot, Target), not legal_target(Frame, Slot, Target).
removes(knows(Frame, slot(Number), Target)) :-
    is_lost(Frame, Slot, Target), target_slot(Slot, Number).
tells(illegal_target(Frame, Target)) :- is_lost(Frame, _Slot, Target).
has_no_target(Frame) :-
    is_lost(Frame, _Slot, _Target), is_lost(Frame, Slot, Target) : aimed(Frame, Slot, Target).
does_nothing(Frame, "608.2b") :- has_no_target(Frame), not pays(Frame, "bestow").
tells(does_nothing(Frame, Rule)) :- does_nothing(Frame, Rule).

resolves(Frame) :- resolving(Frame), 0 = { does_nothing(Frame, _Rule) }.
tells(resolves(Frame)) :- resolves(Frame).
% "If this is the second time this ability has resolved this turn".
resolution(Frame, Source, Clause, Before + 1) :-
    resolves(Frame), frame_clause(Frame, Clause), clause_word(Clause, "counts_resolutions"),
    knows(Frame, source, Source),
    Before = #count { Nth : used(Source, resolved(Clause, Nth), turn) }.
adds(used(Source, resolved(Clause, Nth), turn)) :- resolution(_Frame, Source, Clause, Nth).
notes(Frame, noted("resolution"), Nth) :- resolution(Frame, _Source, _Clause, Nth).

% CR 608.2c: its modes and instructions, in the order written.
is_permanent_spell(Frame) :-
    resolving(Frame), spell_of(Frame, Spell), not is_a(Spell, "Instant"),
    not is_a(Spell, "Sorcery").
then(10, Mode, run(Frame, Block)) :-
    resolves(Frame), frame_clause(Frame, Clause), mode(Clause, Mode, Block), has_mode(Frame, Mode).
then(10, 1, run(Frame, Block)) :-
    resolves(Frame), frame_clause(Frame, Clause), mode(Clause, 1, Block),
    0 = { mode(Clause, 2, _Block) }.

% CR 608.3: a permanent spell enters, and an Aura attached to its target.
enters_from_stack(Frame, Spell) :-
    resolves(Frame), is_permanent_spell(Frame), spell_of(Frame, Spell).
proposes(Spell, (move; enter)) :- enters_from_stack(_Frame, Spell).
with(Spell, object, Spell; Spell, "to", "battlefield"; Spell, controller, Player; Spell, "how",
         "resolve") :-
    enters_from_stack(_Frame, Spell), controls(Player, Spell).
with(Spell, host, Target) :-
    enters_from_stack(Frame, Spell), aimed(Frame, Slot, Target), legal_target(Frame, Slot, Target).

% CR 608.2n, 608.3e.
then(30, 0, if_so(zone(Spell, "stack"), finish(Frame, "resolve"))) :-
    resolves(Frame), spell_of(Frame, Spell).
then(30, 0, finish(Frame, "fizzle")) :- does_nothing(Frame, _Rule), spell_of(Frame, _Spell).
then(31, 0, removes(stacked(Frame, Level))) :- resolving(Frame), stacked(Frame, Level).

finishing(Spell, How) :- task(finish(Frame, How)), spell_of(Frame, Spell).
proposes(Spell, move) :- finishing(Spell, _How).
with(Spell, object, Spell; Spell, "how", How) :- finishing(Spell, How).
% CR 715.3d, 720.3d.
goes_instead(Spell, "exile") :-
    finishing(Spell, "resolve"), has(now, Spell, spell_type, "Adventure").
goes_instead(Spell, "library") :- finishing(Spell, "resolve"), has(now, Spell, spell_type, "Omen").
with(Spell, "to", Zone) :- goes_instead(Spell, Zone).
with(Spell, "place", "shuffled") :- goes_instead(Spell, "library").
with(Spell, "to", "graveyard") :- finishing(Spell, _How), 0 = { goes_instead(Spell, _Zone) }.
adds(on_adventure(Card, Player)) :-
    happens(Event), about(Event, "how", "resolve"), about(Event, "to", "exile"),
    about(Event, object, Spell), has(now, Spell, spell_type, "Adventure"), controls(Player, Spell),
    made(Event, Card).
