% Every fact that Python states, but for the state (core/state.lp). This file has no rules.
% Cards, names, selectors and clauses are numbers; the players are 1 and 2. An Owner is an
% effect(Number) or a rule(Number).
% "Rule 7" and the like, in all these files, are the numbered rules of docs/yugioh.md.
%
% The file's options.
%   option(ignition_priority|ocg_triggers|implicit_passes)  spell_trap_zones(Count)
%   untracked(Player)               this player's Deck was not listed
%
% Cards. A token that an action would make is token(Action).
%   first_holder(Card, Player)  named(Card, Name)  number(Card, Stat, Number)
%   printed(Card, Word)             of the words that are noted
%   renamed(Card, Zone, Word)  unnamed(Card, Zone, Word)   what a change of name adds, and takes
%   lasting(Card)                   it has text that applies while it is face-up
%   noted(Word)                     some selector of this duel asks for it
%   watched(Event)                  some effect or rule of this duel waits for it
%
% Selectors and conditions: each clause must be met, by any one of its words.
%   needs(Selector, Clause)  met_by(Clause, Word)  met_without(Clause, Word)
%   comparison(Word, Stat, Bound, Low, High)   the stat, less the bound, is from Low to High
%   requires(Owner, Clause)  test(Word, Amount, Amount, Low, High)
%   An amount is exactly(Number), or scaled(Times, Over, Measure): see core/amounts.lp.
%
% Effects. Kind: place, activate, ignition, trigger, phase or quick.
%   effect(Effect, Card, Kind)  numbered(Effect, Number, Option)  works_from(Owner, Zone)
%   how(Owner, Word)                mandatory, patient ("if"), and the like
%   awaits(Owner, Event, Selector)  awaits_target(Effect, Selector)
%   awaits_destruction(Effect, Selector)  during(Effect, Phase, Side)
%   follows_activation(Effect)      a trigger that an activation sets off
%   limit(Effect, Key, Count, Per)  refunded(Effect, Key)
%   includes(Effect, Word)  includes_from(Effect, Word, Reference, Zone)  may_include(Effect, Word)
%   oath(Effect, Rule)  unanswerable(Effect, Selector)
%   resolves_if(Effect, Clause)  quick_if(Effect, Clause)  from_hand_if(Effect, Clause)
%
% Actions are (Owner, Index) from 1, (Owner, cost(Index)) and (Owner, target(Index)).
%   part(Action, cost|target|action, Verb)  selects(Action, Selector)  chooses(Action, Least, Most)
%   second(Action, Selector)  amount(Owner, Amount)  whose(Owner, Side)  until(Action, Duration)
%   after(Action, Index)            it is done only if that action was
%   brings(Action, Rule)  counter(Action, Stat)  most_counters(Action, Count)
%
% Rules: continuous and lingering effects, and a card's own conditions on being Summoned.
%   rule(Rule, Card)  kind(Rule, Kind)  covers(Rule, Selector)  against(Rule, Selector)
%   condition_of(Card, Kind, Rule)
%
% What was not read.
%   unread_part(Effect, timing|activation)  unread_text(Gap, Card, Topic, Zone)  about_itself(Gap)
%   has_unread_text(Card)
%
% The plays to be judged, by number. The one that is made is 0.
%   play(Play, activate|summon|special_summon|set|attack, Card)
%   pay(Play, Card)  target(Play, Card)  given_twice(Play, cost|target, Card)
%   pick(Play, Index, Card)  names_effect(Play, Number)  names_option(Play, Number)
%   says(Play, Word)                link, xyz, synchro, procedure, declined, defense, or open
%   in_column(Play, Column)
%   pass(Player)  pass_both  decline  heading_for(Phase)
%   waits(Effect)                   a trigger that could legally be activated
%   task(Task)                      the one that this step carries out
