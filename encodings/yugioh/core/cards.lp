% The card notation as facts, and what follows from a card's kind.
% Cards, names and selectors are numbers; the players are 1 and 2.
%
% kind(Card, Kind)  named(Card, Name)  first_holder(Card, Player)  printed(Card, Level, Atk, Def)
% from(Card, Zone)  when(Card, Event, Selector)  optional(Card, when|if)
% during(Card, Phase)  turn(Card, mine|theirs)  once(Card)
% costs_life(Card, Amount|half)  costs_card(Card, ToZone, Selector)  costs_any_number(Card)
% targets(Card, Selector)  negates(Card, Selector)  forbids(Card, Selector)
% action(Card, Index, do|then, Verb): index 1 is the first action of `do`. Its value is one of:
% acts_on(Card, Index, Selector)  destroys_to(Card, Index, Zone)  adds_atk(Card, Index, Amount)
% adds_life(Card, Index, Side, Amount)  for_each_paid(Card, Index)
% makes_tokens(Card, Index, Side, Count)  token_numbers(Card, Index, Level, Atk, Def)

kind_is(spell,            spell,   1).
kind_is(continuous_spell, spell,   1).
kind_is(quick_play,       spell,   2).
kind_is(trap,             trap,    2).
kind_is(continuous_trap,  trap,    2).
kind_is(counter_trap,     trap,    3).
kind_is(monster,          monster, none).
kind_is(ignition_monster, monster, 1).
kind_is(trigger_monster,  monster, 1).
kind_is(quick_monster,    monster, 2).

type(Card, Type)   :- kind(Card, Kind), kind_is(Kind, Type, _).
type(Token, monster) :- token(Token).
speed(Card, Speed) :- kind(Card, Kind), kind_is(Kind, _, Speed), Speed != none.

token(Token)     :- made(Token, _, _, _).
monster(Card)    :- type(Card, monster).
spell_trap(Card) :- type(Card, Type), Type != monster.
continuous(Card) :- kind(Card, (continuous_spell; continuous_trap)).
trigger(Card)    :- kind(Card, trigger_monster).
mandatory(Card)  :- trigger(Card), not optional(Card, _).
lasting(Card)    :- negates(Card, _).
lasting(Card)    :- forbids(Card, _).

pays_itself(Card) :- costs_card(Card, _, Selector), word(Selector, self).

owner(Card, Player)  :- first_holder(Card, Player).
owner(Token, Player) :- made(Token, _, _, Player).

numbers(Card, Level, Atk, Def)  :- printed(Card, Level, Atk, Def).
numbers(Token, Level, Atk, Def) :-
    made(Token, Maker, Index, _), token_numbers(Maker, Index, Level, Atk, Def).
