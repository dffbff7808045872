% Whether `solve` would refuse a board of an audit for its cards. A layer without an order is apart:
% the census takes only the first step of one, and a comparison reports it of the reading.
%
% Out: refused

#program judge.

lack_of_order(unfinished(Layer)) :- unfinished(_Run, Layer).
refused :- unanswerable(_Entry, Why), not lack_of_order(Why).
