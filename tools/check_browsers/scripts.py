"""The features that a script uses. It knows no types, so a member of an unknown object is judged by its name."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from tools.check_browsers.compat import INTERFACES, is_known, lacked_by, members
from tools.check_browsers.trees import Node, Use, line_of, walk

INSTANCES = {"crypto": "Crypto", "document": "Document", "navigator": "Navigator", "performance": "Performance"}
LOOKBEHIND = re.compile(r"\(\?<[=!]")
BINDINGS = {"VariableDeclarator": "id", "FunctionDeclaration": "id", "ClassDeclaration": "id", "CatchClause": "param"}


@cache
def _features_by_member() -> dict[str, list[str]]:
    found = defaultdict(list)
    for feature, _, member in members():
        found[member].append(feature)
    return found


def own_members(trees: Iterable[Node]) -> set[str]:
    """The names of the functions that the scripts give to their own objects."""
    return {
        node["key"].get("name")
        for tree in trees
        for node, parent in walk(tree)
        if node["type"] == "MethodDefinition"
        or (parent["type"] == "ObjectExpression" and node["type"] == "Property" and _may_be_function(node["value"]))
    }


def _may_be_function(value: Node) -> bool:
    return value["type"] in ("FunctionExpression", "ArrowFunctionExpression", "Identifier")


def uses_in_script(tree: Node, own: set[str]) -> Iterator[Use]:
    if tree["type"] == "Unparsed":
        yield Use(line_of(tree), "This syntax", tree["language"])
    bound = _bound_names(tree)
    for node, parent in walk(tree):
        is_guarded = parent.get("optional") and node is (parent.get("object") or parent.get("callee"))
        features: list[str] = []
        if node["type"] == "StaticBlock":
            features = ["javascript.classes.static.initialization_blocks"]
        elif LOOKBEHIND.search(node.get("regex", {}).get("pattern", "")):
            features = ["javascript.regular_expressions.lookbehind_assertion"]
        elif node["type"] == "Identifier" and node["name"] not in bound and _is_a_variable(node, parent):
            features = _global(node["name"])
        elif node["type"] == "MemberExpression" and not node["computed"] and not is_guarded:
            features = _member(node, parent, bound, own)
        if features:
            yield Use(line_of(node), features[0], lacked_by(*features))


def _bound_names(tree: Node) -> set[str]:
    """Every name that the script declares, in whatever scope."""
    patterns: list[Node | None] = []
    for node, _ in walk(tree):
        patterns += [*node.get("params", ()), node.get("local"), node.get(BINDINGS.get(node["type"], ""))]
    return {node["name"] for node, _ in walk({"patterns": patterns}) if node["type"] == "Identifier"}


def _is_a_variable(node: Node, parent: Node) -> bool:
    is_a_name = any(node is parent.get(role) for role in ("property", "key", "imported", "exported", "meta"))
    return bool(parent.get("computed")) or not is_a_name


def _global(name: str) -> list[str]:
    return [feature for root in (*INTERFACES, "api.Window") if is_known(feature := f"{root}.{name}")]


def _member(node: Node, parent: Node, bound: set[str], own: set[str]) -> list[str]:
    name, owner = node["property"]["name"], node["object"].get("name")
    if owner and owner not in bound:
        if owner == "window":
            return _global(name)
        paths = (
            f"{root}.{INSTANCES.get(owner, owner)}.{name}{kind}" for root in INTERFACES for kind in ("", "_static")
        )
        if exact := [feature for feature in paths if is_known(feature)]:
            return exact
    # A field of the server's JSON is never called, and has no capital.
    may_be_the_browsers = node is parent.get("callee") or not name.islower() or name == "inert"
    features = _features_by_member().get(name, []) if may_be_the_browsers else []
    is_an_arrays = any(feature.startswith("javascript.builtins.Array.") for feature in features)
    return features if is_an_arrays or name not in own else []
