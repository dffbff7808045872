% The legal declarations of attackers or blockers (CR 508.1c-d, 509.1b-c): the optimal models.
% This is a program of its own, on what declaring.lp has derived.
%
% In:  may_pair(Creature, Other)  is_taxed(Creature, Other, Watcher)  most_pairs(Creature, Most)
%      quota(Quota, Least, Most)  counts_toward(Quota, Creature, Other)
%      needs_company(Creature, Companion)  obeys(Requirement, Creature, Other)
%      is_willing(Creature, Watcher)    the player pays that cost for that creature
%      must_obey(Count)                 then the models are all that obey so many, at a cost or not
%      is_like(First, Next, Class)      swapping these two changes nothing
% Out: paired(Creature, Other)  obeyed(Requirement)  costs_paid(Creature, Watcher)

#program base.

{ paired(Creature, Other) : may_pair(Creature, Other) } Most :- most_pairs(Creature, Most).
is_listing :- must_obey(_Count).

% CR 508.1d, 509.1c: nobody has to pay a cost to obey a requirement. One that is paid excuses none.
costs_paid(Creature, Watcher) :- paired(Creature, Other), is_taxed(Creature, Other, Watcher).
:- costs_paid(Creature, Watcher), not is_willing(Creature, Watcher), not is_listing.

is_in(Quota, Creature) :- paired(Creature, Other), counts_toward(Quota, Creature, Other).
:- quota(Quota, _Least, Most), Most < #count { Creature : is_in(Quota, Creature) }.
:- quota(Quota, Least, _Most), is_in(Quota, _Creature),
    Least > #count { Creature : is_in(Quota, Creature) }.

takes_part(Creature) :- paired(Creature, _Other).
:- needs_company(Creature, Creature), takes_part(Creature),
    0 = #count { Other : takes_part(Other), needs_company(Creature, Other), Other != Creature }.

obeyed(Requirement) :- paired(Creature, Other), obeys(Requirement, Creature, Other).
:- must_obey(Count), Count > #count { Requirement : obeyed(Requirement) }.
#maximize { 1, Requirement : obeyed(Requirement), not is_listing }.

#show paired/2.  #show obeyed/1.  #show costs_paid/2.


% == No rule of the game: sums that follow from the above ==
% Without them, the search tries every way to block seven menaces with twelve creatures.

creatures(Count) :- Count = #count { Creature : most_pairs(Creature, _Most) }.
is_other(Other) :- may_pair(_Creature, Other).
is_own_quota(Quota, Other) :-
    counts_toward(Quota, _Creature, Other), Each = Other : counts_toward(Quota, _Any, Each);
    counts_toward(Quota, Creature, Other) : may_pair(Creature, Other).
takes(Other, Least, Most) :-
    is_other(Other),
    Least = #max { 1; Number : is_own_quota(Quota, Other), quota(Quota, Number, _Most) },
    Most = #min { Number : is_own_quota(Quota, Other), quota(Quota, _Least, Number);
                  Count : creatures(Count) }.

is_met(Other, Rank) :-
    takes(Other, _Least, Most), Rank = 1..Most,
    Rank <= #count { Creature : paired(Creature, Other) }.
:- is_met(Other, 1), takes(Other, Least, _Most), Rank = 2..Least, not is_met(Other, Rank).
draws_on(Inner, Other) :-
    is_other(Inner), is_other(Other), may_pair(Creature, Other) : may_pair(Creature, Inner).
:- is_other(Other),
    0 < #sum { 1, Inner, Rank : is_met(Inner, Rank), draws_on(Inner, Other);
               -Most, Creature : takes_part(Creature), may_pair(Creature, Other),
                                 most_pairs(Creature, Most) }.

competes_with(Inner, Creature) :-
    most_pairs(Inner, _Most), may_pair(Creature, _Other),
    may_pair(Creature, Other) : may_pair(Inner, Other).
:- competes_with(Creature, Creature),
    0 < #sum { 1, Inner : takes_part(Inner), competes_with(Inner, Creature);
               -1, Other, Rank : may_pair(Creature, Other), is_met(Other, Rank) }.


% == No rule of the game: of declarations that differ by a swap of like objects, the first ==

class_of(First, Class; Next, Class) :- is_like(First, Next, Class).
class_of(Creature, alone(Creature)) :-
    most_pairs(Creature, _Most),
    0 = { is_like(Creature, _Next, _Class); is_like(_First, Creature, _Class) }.

% Like attackers are in order of how many of each class block them. So are like planeswalkers.
meets_at_least(Other, Class, Rank) :-
    class_of(Other, _Own), is_other(Other), class_of(Counted, Class), most_pairs(Counted, _Most),
    Rank = #count { Creature : class_of(Creature, Class), Creature <= Counted },
    Rank <= #count { Creature : paired(Creature, Other), class_of(Creature, Class) }.
leads(First, Next, class(Class)) :-
    is_like(First, Next, _Own), meets_at_least(First, Class, Rank),
    not meets_at_least(Next, Class, Rank).
trails(First, Next, class(Class)) :-
    is_like(First, Next, _Own), meets_at_least(Next, Class, Rank),
    not meets_at_least(First, Class, Rank).

% Like creatures are in order of what they attack or block.
leads(First, Next, Other) :-
    is_like(First, Next, _Class), paired(First, Other), not paired(Next, Other).
trails(First, Next, Other) :-
    is_like(First, Next, _Class), paired(Next, Other), not paired(First, Other).

:- trails(First, Next, At), 0 = #count { Earlier : leads(First, Next, Earlier), Earlier < At }.
