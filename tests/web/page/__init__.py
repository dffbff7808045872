"""The page, in a browser, as a person would use it. `conftest.py` has the options."""
