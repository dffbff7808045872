% The board that a search has found.

#defined holds/2. #defined lands_on/2. #defined swapped/3.

#show swapped/3.  #show holds/2.  #show lands_on/2.
