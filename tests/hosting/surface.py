"""What a release offers to programs. In a checkout of one: python -m tests.hosting.surface > FILE"""

import ast
import inspect
import json
import pkgutil
import re
from importlib import import_module
from pathlib import Path

PACKAGES = ("bot", "engine", "policies", "scheduler")


def modules():
    for package in map(import_module, PACKAGES):
        found = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        yield from (import_module(each.name) for each in found if "migrations" not in each.name)


def parameters(thing):
    """Their names in order, after a star if they can only be named, and with = if they can be left out."""
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return []
    named = (each for each in found if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD))
    return [
        "*" * (each.kind is each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
        for each in named
        if each.name not in ("self", "cls")
    ]


def public_names():
    found = {}
    for module in modules():
        for node in ast.parse(inspect.getsource(module) or "").body:
            methods = node.body if isinstance(node, ast.ClassDef) else ()
            for each in (node, *methods):
                if isinstance(each, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                    name = f"{module.__name__}:{node.name}" + (f".{each.name}" if each is not node else "")
                    if not re.search(r"[:.]_", name):
                        found[name] = parameters(pkgutil.resolve_name(name))
    return found


def surface():
    from bot.config import Config
    from bot.handlers.registry import commands, typed_names
    from bot.views.wording import message_names

    sources = [path.read_text("utf-8") for package in PACKAGES for path in Path(package).rglob("*.py")]
    told = re.findall(r'(?:\bevent|\.tell|\.confide)\(\s*(?:\(.*?\),\s*)?"([\w-]+)"', "\n".join(sources))
    return {
        "names": public_names(),
        "rules": sorted(re.findall(r"@(?:action|sequel|aside)\ndef (\w+)", "\n".join(sources))),
        "events": sorted(
            {*told, "mood", "mood-lifts", "awaiting", "reminder"} & {*message_names("en"), "chances"}
        ),
        "commands": sorted(commands()),
        "typed": {name: spec.name for name, spec in typed_names().items()},
        "settings": list(Config.model_fields),
    }


if __name__ == "__main__":
    print(json.dumps(surface(), ensure_ascii=False, indent=0).replace("\n", " ").replace("], ", "],\n"))
