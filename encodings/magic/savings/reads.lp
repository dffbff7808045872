% What an expression reads of the board. The savings of influence.lp and reach.lp rest on this.
%
% Out: root(Text, Node)           an expression that the effect reads as it applies
%      within(Root, Node)         Node is Root, an expression of some effect, or is nested in it
%      reads(Node, Aspect, Key)   a Key is a value, a kind of ability, or `any`

#program base.

root(Text, Node) :- subject(Text, Node).
root(Text, Node) :- condition(Text, Node).
root(Text, Node) :- operand(Text, _Index, Node).
within(Node, Node) :- root(_Text, Node).
within(Node, Node) :- lasts_while(_Text, Node).
within(Node, Node) :- originals(_Text, _Change, Node).
within(Root, Child) :- within(Root, Node), child(Node, Child).
within(Root, Child) :- within(Root, Node), binds(Node, Child).

test_of(Selector, Test) :- clause(Selector, Clause), literal(Clause, _Sign, Test).
test_of(Selector, has(Aspect, Values)) :- clause(Selector, Clause), lead(Clause, Aspect, Values).

reads(Selector, Aspect, Item) :-
    test_of(Selector, has(Aspect, Values)), constant(Values), item(Values, Item).
reads(Selector, Aspect, any) :- test_of(Selector, has(Aspect, Values)), not constant(Values).
reads(Selector, Aspect, any) :- test_of(Selector, has_any(Aspect)).
reads(Selector, ability, Kind) :- test_of(Selector, ability(Kind, _Values)).
reads(Values, wording, any) :- values(Values, words).
reads(Values, controller, any) :- values(Values, (you; opponents)).
reads(Values, Aspect, any) :- values(Values, of(Aspect, _Selector)).
reads(Amount, mana_cost, any) :- amount(Amount, symbols(_Selector, _Colors)).
reads(Amount, mana_value, any) :- amount(Amount, fold(_Op, mana_value, _Set)).
sizes(Amount) :- amount(Amount, fold(_Op, (power; toughness; base_power; base_toughness), _Set)).
reads(Amount, (base_power; base_toughness), any) :- sizes(Amount).
reads(Amount, type, "Creature") :- sizes(Amount).
reads(Amount, (bonus; switched), any) :- amount(Amount, fold(_Op, (power; toughness), _Set)).
