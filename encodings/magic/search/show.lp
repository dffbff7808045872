% The board that a search has found. What its slots hold is shown by slots.lp.

#defined lacks_time/1. #defined lands_on/2. #defined swapped/3. #defined timed/1.

#show swapped/3.  #show timed/1.  #show lacks_time/1.  #show lands_on/2.
