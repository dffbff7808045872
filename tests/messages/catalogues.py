"""Keeps the catalogues in step with the code: `python -m tests.messages.catalogues`.

It adds each new message to every `messages.po`, drops those that are gone, and compiles it.
"""

import ast

import polib

from headjudge.core import messages

PACKAGE = messages.FOLDER.parent


def in_code():
    """Return each message, with its plural if it has one."""
    found = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        source = path.read_text("utf-8")
        if "core.messages import" not in source:
            continue
        tree = ast.parse(source)
        constants = {
            ast.unparse(each.targets[0]): each.value
            for each in tree.body
            if type(each) is ast.Assign
        }
        for node in ast.walk(tree):
            match node:
                case ast.Call(ast.Name("tr"), [ast.Name(name)]):
                    found.setdefault(ast.literal_eval(constants[name]), "")
                case ast.Call(ast.Name("tr"), [message, *_]):
                    found.setdefault(ast.literal_eval(message), "")
                case ast.Call(ast.Name("trn"), [singular, plural, *_]):
                    found[ast.literal_eval(singular)] = ast.literal_eval(plural)
                case ast.Call(ast.Name("Messages"), [table]):
                    for message in ast.literal_eval(table).values():
                        found.setdefault(message, "")
    return found


def catalogue(code):
    return polib.pofile(str(messages.FOLDER / code / "messages.po"), wrapwidth=100)


def update(code):
    po = catalogue(code)
    old = {(each.msgid, each.msgid_plural): each for each in po if not each.msgctxt}
    forms = int(po.metadata["Plural-Forms"].split(";")[0].removeprefix("nplurals="))
    terms = [each for each in po if each.msgctxt == messages.TERM]
    po[:] = [
        old.get((message, plural))
        or polib.POEntry(
            msgid=message,
            msgid_plural=plural,
            msgstr_plural=dict.fromkeys(range(forms if plural else 0), ""),
        )
        for message, plural in in_code().items()
    ] + terms
    po.save(newline="\n")
    po.save_as_mofile(str(messages.FOLDER / code / "messages.mo"))
    return len(po.untranslated_entries())


if __name__ == "__main__":
    for code in messages.languages()[1:]:
        print(f"{code}: {update(code)} to translate")
