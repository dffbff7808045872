"""The questions that run the rules backward: verify, outcomes, generate and audit."""
