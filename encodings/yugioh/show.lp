% All that Python reads. Each step loads only the files that it needs, so any may be absent.
#show.
#defined becomes/1. #defined ends/1.
#show becomes/1. #show ends/1.

% The verdict on a play, and what the contract puts out of scope.
#defined verdict/3. #defined out_of_scope/2.
#show verdict/3. #show out_of_scope/2.

% For the account of a duel.
#defined assumed_pass/1. #defined declines/1. #defined adds_link/5. #defined outcome/4.
#defined begins/1.
#show assumed_pass/1. #show declines/1. #show adds_link/5. #show outcome/4. #show begins/1.

% What may be played next.
#defined waits/2. #defined can_activate/2. #defined offer/4. #defined offer_pays/4.
#defined offer_pass/1. #defined sampled/1.
#show waits/2. #show can_activate/2. #show offer/4. #show offer_pays/4.
#show offer_pass/1. #show sampled/1.

% The play that the search chose.
#defined chosen/3. #defined chosen_pay/1.
#show chosen/3. #show chosen_pay/1.
