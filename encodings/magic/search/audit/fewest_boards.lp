% The fewest boards that defeat every reading found so far.
%
% In:  needs_out(Reading, Board)   that reading fails somewhere if all these boards are left in
% Out: tried(Board)

{ tried(Board) } :- needs_out(_Reading, Board).
defeated(Reading) :- needs_out(Reading, Board), tried(Board).
:- needs_out(Reading, _Board), not defeated(Reading).

#minimize { 1, Board : tried(Board) }.

#show tried/1.
