% The board that a search has found. What its slots hold is shown by slots.lp.

#show swapped/3.  #show timed/1.  #show lacks_time/1.  #show lands_on/2.
