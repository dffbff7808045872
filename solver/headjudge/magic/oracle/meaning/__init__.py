"""What each rule of the grammar means: a module for each grammar file."""
