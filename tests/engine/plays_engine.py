"""An engine for plays: `python plays_engine.py KIND`.

It answers as KIND says, which is a line of JSON; with `echo`, it declines, quoting the request.
"""

import json
import sys

for line in sys.stdin:
    request = json.loads(line)
    told = {"plays": request.get("plays"), "cards": sorted(request["card_data"])}
    print(
        json.dumps({"skip": json.dumps(told)}) if sys.argv[1] == "echo" else sys.argv[1], flush=True
    )
