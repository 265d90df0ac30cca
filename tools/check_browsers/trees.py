"""Syntax trees of scripts, from acorn, and of styles, from css-tree."""

from __future__ import annotations

import json
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tools.check_js import ROOT

Node = dict[str, Any]

# Every browser must be able to run what is in the folder `browser`. Safari 15.0 has ES2022 but for static blocks.
PARSER = """
const [acorn, css, fs, path] = ["acorn", "css-tree", "fs", "path"].map(require);
const parse = (name, text) => {
  if (name.endsWith(".css")) return css.toPlainObject(css.parse(text, { positions: true, parseCustomProperty: true }));
  const isForAll = path.basename(path.dirname(name)) === "browser";
  const language = isForAll ? { ecmaVersion: 3 } : { ecmaVersion: 2022, sourceType: "module" };
  try {
    return acorn.parse(text, { ...language, locations: true });
  } catch (error) {
    return { type: "Unparsed", language: `ES${language.ecmaVersion}`, loc: { start: error.loc } };
  }
};
const trees = JSON.parse(fs.readFileSync(0, "utf8")).map((name) => parse(name, fs.readFileSync(name, "utf8")));
process.stdout.write(JSON.stringify(trees, (key, value) => (typeof value === "bigint" ? null : value)));
"""


@dataclass(frozen=True)
class Use:
    """A feature that is used on a line, and the browsers that lack it, which may be none."""

    line: int
    feature: str
    lacked_by: str


def parse(files: Sequence[Path]) -> list[Node]:
    names = json.dumps([str(file) for file in files]).encode()
    trees: list[Node] = json.loads(subprocess.check_output(("node", "-e", PARSER), input=names, cwd=ROOT))
    return trees


def children(node: Node) -> Iterator[Node]:
    for value in node.values():
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, dict) and "type" in child:
                yield child


def walk(node: Node) -> Iterator[tuple[Node, Node]]:
    """Each node below `node`, with its parent."""
    for child in children(node):
        yield child, node
        yield from walk(child)


def line_of(node: Node) -> int:
    return int(node["loc"]["start"]["line"])
