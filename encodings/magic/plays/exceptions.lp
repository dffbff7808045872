% Effects that make a named exception to a rule, for some players or objects (CR 101.1).
%
% In:  asks_rule(Label, Subject)
% Out: rule_holds(Label, Subject)

#program prepare.

excepts(Watcher, Clause, Label, Subject) :-
    asks_rule(Label, Subject), in_force(Watcher, Clause), clause_kind(Clause, rule),
    clause_label(Clause, Label).
wonders(first, Watcher, Subject, Node) :-
    excepts(Watcher, Clause, _Label, Subject), clause_operand(Clause, (objects; players), Node).
wonders(first, Watcher, none, Node) :-
    excepts(Watcher, Clause, _Label, _Subject), clause_operand(Clause, condition, Node).


#program consider.

rule_made(Label, Subject, Clause, Watcher) :-
    excepts(Watcher, Clause, Label, Subject), clause_operand(Clause, (objects; players), Node),
    finds(Watcher, Subject, Node, Subject),
    finds(Watcher, none, Condition, 1) : clause_operand(Clause, condition, Condition).
rule_holds(Label, Subject) :- rule_made(Label, Subject, _Clause, _Watcher).
