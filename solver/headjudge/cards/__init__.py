"""Card data: the models, the shipped library and the user's imported cards."""
