% The ways of paying for a play, and what is wrong with each.
%
% In:  surveyed(Deed, Card)   try every way of paying for this candidate
%      price(Deed, Card, Least, Most)  payable(Deed, Card, Other)
% Out: way(Deed, Card, Way)  pays(Deed, Card, Way, Other)
%      flawed(Deed, Card, Way, Reason, Why, Detail)
%      sampled(Card)          it has too many ways to try them all

#const most_to_combine = 7.

bounds(Deed, Card, Least, Most) :- price(Deed, Card, Least, Most).
bounds(Deed, Card, 0, 0) :- candidate(Deed, Card), not price(Deed, Card, _, _).

pays(activate, Card, Way, Card) :- way(activate, Card, Way), pays_itself(Card).

flawed(Deed, Card, Way, cost, cannot_pay_with, Other) :-
    pays(Deed, Card, Way, Other), price(Deed, Card, _, _), not payable(Deed, Card, Other).
flawed(Deed, Card, Way, cost, too_few_paid, Least) :-
    way(Deed, Card, Way), bounds(Deed, Card, Least, _),
    #count { Other : pays(Deed, Card, Way, Other) } < Least.
flawed(Deed, Card, Way, cost, too_many_paid, Most) :-
    way(Deed, Card, Way), bounds(Deed, Card, _, Most),
    #count { Other : pays(Deed, Card, Way, Other) } > Most.
barred(activate, Card, cost, too_little_life, Amount) :-
    activating(Card), costs_life(Card, Amount), Amount != half,
    controller(Card, Player), life(Player, Life), Life < Amount.

room_after(Deed, Card, Way, Player, Free + Freed) :-
    way(Deed, Card, Way), free_monster_zones(Player, Free),
    Freed = #count { Other : pays(Deed, Card, Way, Other), fills_monster_zone(Other, Player) }.

% The ways to try: nothing, one card, or a set of cards written as the bits of a number.
to_try(Deed, Card) :- surveyed(Deed, Card), not barred(Deed, Card, _, _, _).
automatic(activate, Card) :- pays_itself(Card).
chooses(Deed, Card, Most) :-
    to_try(Deed, Card), price(Deed, Card, _, Most), not automatic(Deed, Card).

way(Deed, Card, nothing) :- to_try(Deed, Card), not chooses(Deed, Card, _).

choices(Deed, Card, Count) :-
    chooses(Deed, Card, Most), Most > 1, Count = #count { Other : payable(Deed, Card, Other) }.
bit(Deed, Card, Other, 2 ** Before) :-
    choices(Deed, Card, Count), Count <= most_to_combine, payable(Deed, Card, Other),
    Before = #count { Earlier : payable(Deed, Card, Earlier), Earlier < Other }.
way(Deed, Card, bits(1..2 ** Count - 1)) :- choices(Deed, Card, Count), Count <= most_to_combine.
pays(Deed, Card, bits(Bits), Other) :-
    way(Deed, Card, bits(Bits)), bit(Deed, Card, Other, Bit), Bits & Bit != 0.

way(Deed, Card, only(Other)) :- chooses(Deed, Card, 1), payable(Deed, Card, Other).
pays(Deed, Card, only(Other), Other) :- way(Deed, Card, only(Other)).

% Past that many, the smallest and largest payments are enough to tell whether any is legal.
sampled(Card) :- choices(activate, Card, Count), Count > most_to_combine.
way(activate, Card, (only(Other); all_but(Other); all_but(none))) :-
    sampled(Card), payable(activate, Card, Other).
pays(activate, Card, all_but(Spared), Other) :-
    way(activate, Card, all_but(Spared)), payable(activate, Card, Other), Other != Spared.
