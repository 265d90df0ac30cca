"""The features that a style sheet uses, but for those that have a fallback or are inside `@supports`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from tools.check_browsers.compat import lacked_by
from tools.check_browsers.trees import Node, Use, children, line_of, walk

UNITS = {
    "cq(w|h|i|b|min|max)": "container_query_length_units",
    "dv(w|h|i|b|min|max)": "viewport_percentage_units_dynamic",
    "lv(w|h|i|b|min|max)": "viewport_percentage_units_large",
    "sv(w|h|i|b|min|max)": "viewport_percentage_units_small",
}
FUNCTIONS = ("css.types", "css.types.color", "css.types.gradient", "css.types.image", "css.types.easing-function")


def uses_in_style(node: Node) -> Iterator[Use]:
    if node["type"] == "Atrule" and node["name"] == "supports":
        return
    if feature := _structure(node):
        yield _use(node, feature)
    if node["type"] == "Rule":
        yield from _spoilers(list(children(node["prelude"])))
    names = (child.get("property", "") for child in children(node))
    has_fallback = {name.removeprefix("-webkit-") for name in names if name.startswith("-webkit-")}
    for child in children(node):
        if child["type"] == "Declaration":
            yield from _unless_it_falls_back(child, has_fallback)
            continue
        if child["type"] == "Block" and node["type"] == "Rule":
            nested = (part for part in children(child) if part["type"] != "Declaration")
            yield from (_use(part, "css.selectors.nesting") for part in nested)
        yield from uses_in_style(child)


def _use(node: Node, feature: str) -> Use:
    return Use(line_of(node), feature, lacked_by(feature))


def _spoilers(selectors: list[Node]) -> Iterator[Use]:
    """One selector that a browser does not know makes it drop the whole rule, for the other selectors too."""
    unknown = [
        [use for part in children(selector) if (name := _structure(part)) and (use := _use(part, name)).lacked_by]
        for selector in selectors
    ]
    if not all(unknown):
        yield from (replace(use, feature=f"{use.feature}, in a list,") for uses in unknown for use in uses)


def _structure(node: Node) -> str | None:
    match node["type"]:
        case "Atrule":
            return f"css.at-rules.{node['name']}"
        case "PseudoClassSelector" | "PseudoElementSelector":
            return f"css.selectors.{node['name']}"
        case "Feature":
            return f"css.at-rules.media.{node['name']}"
        case "FeatureRange":
            return "css.at-rules.media.range_syntax"
    return None


def _unless_it_falls_back(declaration: Node, has_fallback: set[str]) -> list[Use]:
    """A browser drops a declaration that it cannot parse, and keeps an earlier one, unless a variable is in it."""
    name, parts = declaration["property"], [part for part, _ in walk(declaration)]
    features = [f"css.properties.{name}", *(feature for part in parts for feature in _of_value(name, part))]
    lacking = [use for feature in features if (use := _use(declaration, feature)).lacked_by]
    is_parsed_late = name.startswith("--") or any(part.get("name") == "var" for part in parts)
    falls_back = name in has_fallback and not is_parsed_late
    if not lacking:
        has_fallback.add(name)
    return [] if falls_back else lacking[:1]


def _of_value(name: str, part: Node) -> list[str]:
    match part["type"]:
        case "Identifier":
            return [f"css.properties.{name}.{part['name']}"]
        case "Function":
            return [f"{kind}.{part['name']}" for kind in FUNCTIONS]
        case "Dimension":
            kind = next((kind for units, kind in UNITS.items() if re.fullmatch(units, part["unit"])), part["unit"])
            return [f"css.types.length.{kind}"]
    return []
