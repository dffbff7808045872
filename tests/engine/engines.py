"""Engines for the tests: `python engines.py KIND`.

Each says that every object has the subtypes Mountain, except on a board with a Swamp, where it
misbehaves as KIND says.
"""

import json
import os
import subprocess
import sys
import time


def say(answer):
    print(json.dumps(answer), flush=True)


def misbehave(kind, answer):
    if kind == "crash":
        sys.exit("the stack overflowed")
    elif kind == "signal":
        os.abort()
    elif kind == "hang":
        time.sleep(600)
    elif kind == "orphan":
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        sys.exit(f"child {child.pid}")
    elif kind == "chatter":
        print("loading \x1b[31mcards")
        say(answer)
    elif kind == "bytes":
        os.write(1, b"\xff\xfe\n")
    elif kind == "long":
        while True:
            os.write(1, b"x" * 1_000_000)
    elif kind == "flood":
        while True:
            say({"log": "still thinking"})
    elif kind == "loud":
        sys.stderr.write("warning\n" * 200_000)
        say(answer)
    elif kind == "twice":
        os.write(1, f"{json.dumps(answer)}\r\n\n".encode() * 2)
    elif kind == "once":
        say(answer)
        sys.exit()
    else:
        print(kind, flush=True)


for line in sys.stdin:
    ids = [entry["id"] for entry in json.loads(line)["board"]]
    answer = {"objects": {id: {"subtypes": ["Mountain"]} for id in ids}}
    if "Swamp" in ids:
        misbehave(sys.argv[1], answer)
    else:
        say(answer)
