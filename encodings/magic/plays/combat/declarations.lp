% The legal declarations of attackers or blockers (CR 508.1c-d, 509.1b-c): the optimal models.
% This is a program of its own, on what declaring.lp has derived.
%
% In:  may_pair(Creature, Other)  is_taxed(Creature, Other)  most_pairs(Creature, Most)
%      quota(Quota, Least, Most)  counts_toward(Quota, Creature, Other)
%      needs_company(Watcher, Creature)  obeys(Requirement, Creature, Other)
%      must_obey(Count)     then the models are all that obey so many, at a cost or not
% Out: paired(Creature, Other)

#program base.

{ paired(Creature, Other) : may_pair(Creature, Other) } Most :- most_pairs(Creature, Most).
:- paired(Creature, Other), is_taxed(Creature, Other), not is_listing.
is_listing :- must_obey(_Count).

is_in(Quota, Creature) :- paired(Creature, Other), counts_toward(Quota, Creature, Other).
:- quota(Quota, _Least, Most), Most < #count { Creature : is_in(Quota, Creature) }.
:- quota(Quota, Least, _Most), is_in(Quota, _Creature),
    Least > #count { Creature : is_in(Quota, Creature) }.

takes_part(Creature) :- paired(Creature, _Other).
:- needs_company(_Watcher, Creature), takes_part(Creature),
    0 = #count { Other : takes_part(Other), Other != Creature }.

obeyed(Requirement) :- paired(Creature, Other), obeys(Requirement, Creature, Other).
:- must_obey(Count), Count > #count { Requirement : obeyed(Requirement) }.
#maximize { 1, Requirement : obeyed(Requirement), not is_listing }.

#show paired/2.  #show obeyed/1.
