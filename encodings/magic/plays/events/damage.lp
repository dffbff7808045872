% Damage and its results (CR 120.3, 120.4).

#program prepare.

struck(Recipient) :- current(Event), event(Event, damage), about(Event, object, Recipient).
heeds(rule) :- struck(_Recipient).
asks_rule(("as_though_infect"; "as_though_wither"), Recipient) :- struck(Recipient).


#program consider.

% CR 120.4c: once all the damage is settled, it is processed into results, which may be replaced
% too.
unfolds(Event) :-
    is_ripe(Event), event(Event, damage), is_ripe(Other) : examined(Other), event(Other, damage).


#program act.

dealt(Event, Source, Recipient, Amount) :-
    unfolds(Event), event(Event, damage), about(Event, source, Source),
    about(Event, object, Recipient), about(Event, amount, Amount).
adds(settled(Event)) :- dealt(Event, _Source, _Recipient, _Amount).
removes(applied(Event, Watcher)) :-
    dealt(Event, _Source, _Recipient, _Amount), applied(Event, Watcher).

% CR 120.3b, 120.3d: this damage gives counters.
gives_counters(Event) :-
    current(Event), event(Event, damage), about(Event, source, Source),
    has(now, Source, keyword, "infect").
gives_counters(Event) :-
    current(Event), event(Event, damage), about(Event, source, Source),
    has(now, Source, keyword, "wither"), about(Event, object, Object), creature(Object).
gives_counters(Event) :-
    current(Event), event(Event, damage), about(Event, object, Recipient),
    rule_holds(("as_though_infect"; "as_though_wither"), Recipient).

% result(Key, Event, Amount): the results of one key add up to one event.
result(lose_life(Player), Event, Amount) :-
    dealt(Event, _Source, Player, Amount), is_player(Player), not gives_counters(Event).
result(put(Player, "poison", Giver), Event, Amount) :-
    dealt(Event, Source, Player, Amount), is_player(Player), gives_counters(Event),
    giver(Source, Giver).
result(take(Object, "loyalty"), Event, Amount) :-
    dealt(Event, _Source, Object, Amount), is_a(Object, "Planeswalker").
result(take(Object, "defense"), Event, Amount) :-
    dealt(Event, _Source, Object, Amount), is_a(Object, "Battle").
result(put(Object, "-1/-1", Giver), Event, Amount) :-
    dealt(Event, Source, Object, Amount), creature(Object), gives_counters(Event),
    giver(Source, Giver).
giver(Source, Giver) :- dealt(_Event, Source, _Recipient, _Amount), controls(Giver, Source).
giver(game, Player) :- dealt(_Event, game, _Recipient, _Amount), active(Player).
% CR 702.15b, 702.15e: each source's lifelink is one gain of life.
result(gain_life(Source, Player), Event, Amount) :-
    dealt(Event, Source, _Recipient, Amount), has(now, Source, keyword, "lifelink"),
    controls(Player, Source).
% CR 702.164c.
result(put(Player, "poison", Giver), (Event, Instance), Count) :-
    dealt(Event, Source, Player, _Amount), is_player(Player), about(Event, "combat", "yes"),
    controls(Giver, Source), has(now, Source, ability, Instance),
    Instance = ability(_Via, _Rank, Ability, _Parameter), toxic(Ability, Count).

with(Key, amount, Total; Key, "rule", "120.3") :-
    result(Key, _Event, _Amount), Total = #sum { Amount, Event : result(Key, Event, Amount) }.
proposes(Key, lose_life) :- result(Key, _Event, _Amount), Key = lose_life(_Player).
proposes(Key, gain_life) :- result(Key, _Event, _Amount), Key = gain_life(_Source, _Player).
with(Key, player, Player) :-
    result(Key, _Event, _Amount),
    Key = (lose_life(Player); gain_life(_Source, Player); put(_Holder, _Kind, Player)).
with(Key, "cause", "damage") :- result(Key, _Event, _Amount).
proposes(Key, put_counters) :- result(Key, _Event, _Amount), Key = put(_Holder, _Kind, _Player).
proposes(Key, remove_counters) :- result(Key, _Event, _Amount), Key = take(_Holder, _Kind).
with(Key, object, Holder; Key, "counter", Kind) :-
    result(Key, _Event, _Amount), Key = (put(Holder, Kind, _Player); take(Holder, Kind)).
% CR 614.16: damage from a spell or an ability is its effect.
with(Key, "cause", "effect") :- result(Key, Event, _Amount), about(Event, "cause", "effect").
adds(about(new(event, Key), result_of, Event)) :- result(Key, Event, _Amount), event(Event, damage).

damaged(Event, Source, Object, Amount) :-
    happens(Event), event(Event, damage), about(Event, source, Source),
    about(Event, object, Object), about(Event, amount, Amount).
marks(Event, Object, Amount) :-
    damaged(Event, _Source, Object, Amount), creature(Object), not gives_counters(Event).
removes(marked_damage(Object, Before)) :-
    marks(_Event, Object, _Amount), marked_damage(Object, Before).
adds(marked_damage(Object, Total)) :-
    marks(_Event, Object, _Amount), Total = #sum { Amount, Event : marks(Event, Object, Amount);
        Before : marked_damage(Object, Before) }.
adds(used(Object, damaged_by(Source), turn)) :-
    damaged(_Event, Source, Object, _Amount), tallied(Object, "damaged_this_turn", _Count, _Other).
adds(dealt_deathtouch(Object)) :-
    damaged(_Event, Source, Object, _Amount), creature(Object),
    has(now, Source, keyword, "deathtouch").
% CR 903.10a.
counts(commander_damage(Player, Id), Amount, Event) :-
    damaged(Event, Source, Player, Amount), is_player(Player), about(Event, "combat", "yes"),
    status(Source, "commander"), card(Source, Id).
