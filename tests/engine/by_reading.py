"""An engine that is the solver under a reading: `python by_reading.py READING`."""

import json
import sys

import headjudge

for line in sys.stdin:
    request = json.loads(line)
    del request["card_data"]
    print(headjudge.solve(request, reading=sys.argv[1]).model_dump_json(), flush=True)
