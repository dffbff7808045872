"""`python -m headjudge`."""

from headjudge.cli.main import main

main()
