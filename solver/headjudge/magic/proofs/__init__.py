"""`verify` and `outcomes`: the rules run backward, over orders and pools."""
