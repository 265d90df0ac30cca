"""What is too new in a set of files."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from tools.check_browsers.scripts import own_members, uses_in_script
from tools.check_browsers.styles import uses_in_style
from tools.check_browsers.trees import parse

# What the pages may use although an old browser lacks it, and what happens there.
NOT_MISSED = {
    "api.Document.*[fF]ullscreen*": "The button is hidden where `fullscreenEnabled` is not true.",
    "api.Element.requestFullscreen": "The same button.",
    "css.at-rules.media.forced-colors": "That browser has no such mode.",
    "css.at-rules.media.prefers-contrast": "High contrast is still to be had from the Aa button.",
    "css.properties.forced-color-adjust": "That browser has no such mode, or changes the colours.",
    "css.properties.accent-color": "A tick box has the system's colour.",
    "css.properties.align-*.start": "It holds in a grid. In a flexbox, things lie as they would without it.",
    "css.properties.align-*.end": "Likewise.",
    "css.properties.justify-*.start": "Likewise.",
    "css.properties.justify-*.end": "Likewise.",
    "css.properties.container-type": "Its units need a fallback, and `@container` is refused.",
    "css.properties.cursor.*": "A finger has no cursor.",
    "css.properties.overflow-wrap.anywhere": "A word that is longer than its box may widen the box.",
    "css.properties.overscroll-behavior": "The page may scroll behind a dialog.",
    "css.properties.text-wrap": "Lines are less even.",
    "css.selectors.focus-visible": "The browser draws its own ring.",
    "css.*.-webkit-*": "It is meant for one browser.",
}


@dataclass(frozen=True)
class Finding:
    file: Path
    line: int
    feature: str
    lacked_by: str


def check(files: Sequence[Path]) -> list[Finding]:
    trees = dict(zip(files, parse(files), strict=True))
    own = own_members(tree for file, tree in trees.items() if file.suffix == ".js")
    return [
        Finding(file, use.line, use.feature, use.lacked_by)
        for file, tree in trees.items()
        for use in (uses_in_script(tree, own) if file.suffix == ".js" else uses_in_style(tree))
        if use.lacked_by and not any(fnmatchcase(use.feature, each) for each in NOT_MISSED)
    ]
