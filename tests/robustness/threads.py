"""Run as a program: the first use of each part, where caches are filled, from threads at once."""

from concurrent.futures import ThreadPoolExecutor

import headjudge

SKY = {"name": "Sky", "type_line": "Enchantment", "oracle_text": "Creatures have flying."}
RULING = {"objects": {"Grizzly Bears": {"keywords": ["flying"]}}}
DUEL = {"game": "yugioh", "state": {"you": {"hand": ["Raigeki"]}}, "plays": [{"set": "Raigeki"}]}


def keywords(board, **more):
    return headjudge.solve({"board": board, **more}).objects["Grizzly Bears"].keywords


QUESTIONS = [
    lambda: keywords(["Grizzly Bears", "Sky"], cards=[SKY]) == ["flying"],
    lambda: keywords(["Grizzly Bears", "Fervor", "Dress Down"]) == [],
    lambda: keywords(["Grizzly Bears", "Dress Down", "Fervor"]) == ["haste"],
    lambda: headjudge.verify({"board": ["Grizzly Bears"], "expect": RULING}).verdict == "refuted",
    lambda: headjudge.solve(DUEL).where["Raigeki"] == "set",
]

if __name__ == "__main__":
    with ThreadPoolExecutor(len(QUESTIONS)) as pool:
        assert all(pool.map(lambda question: question(), QUESTIONS))
