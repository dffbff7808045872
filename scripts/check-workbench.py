"""Check that an installed `headjudge serve` gives its page, and solves one of its examples."""

import json
import signal
import subprocess
import sys

import httpx

command = [sys.executable, "-m", "headjudge", "serve", "--port", "0", "--no-browser"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
    try:
        address = next(word for word in server.stdout.readline().split() if "://" in word)
        with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:

            def ask(question, **asked):
                lines = client.post(f"/api/{question}", json=asked).text.splitlines()
                return json.loads(lines[-1])["answer"]

            for name in ("/", "/js/main.js", "/css/drawing.css"):
                client.get(name).raise_for_status()
            examples = client.get("/api/menus").json()["answer"]["examples"]
            assert examples["yugioh"]
            assert ask("solve", scenario=ask("open", text=examples["magic"][0]["text"]))
    finally:
        server.send_signal(signal.SIGINT)
