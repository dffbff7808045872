"""Run the Magic encodings on the facts of `headjudge solve --dump-asp`, and print the atoms.

python examples/run_encodings.py board.lp [more.lp ...]
"""

import sys
from pathlib import Path

from headjudge.core.asp import as_text
from headjudge.magic.facts import predicates as p
from headjudge.magic.layers.readings import READINGS, named_reading
from headjudge.magic.layers.steps import ground_layers, rules_program

readings = [named_reading(name).file for name in READINGS]
given = [Path(name).resolve() for name in sys.argv[1:]]
program = rules_program([*readings, "magic/reports/trace.lp", "magic/reports/show.lp", *given], [])
ground_layers(program)
program.ground("account")
answer = program.only()
for kind in (p.Took, p.Depends, p.InLoop, p.Final, p.Action):
    print(as_text(answer.atoms(kind)), end="")
