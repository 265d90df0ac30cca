"""Open fonts and card art for the renderer, fetched into the work folder and never committed."""

from __future__ import annotations

import gzip
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from models.render.dice import Dice
from vision.arrays import Array

FONT_FAMILIES = """
abel aleo anton archivo-narrow arvo barlow-condensed bebas-neue besley bevan bitter bree-serif chelsea-market cinzel
copse courier-prime crete-round cutive domine dosis economica fjalla-one glegoo graduate hepta-slab ibm-plex-serif
inknut-antiqua josefin-slab jost kameron kelly-slab kreon lato league-gothic libre-baskerville libre-bodoni lora
marcellus merriweather michroma montagu-slab noticia-text nunito old-standard-tt oswald overpass pathway-gothic-one
patua-one playfair-display podkova port-lligat-slab pt-sans-narrow pt-serif quicksand rajdhani roboto-condensed
roboto-slab rokkitt saira-condensed sanchez share-tech six-caps slabo-27px smokum solway stint-ultra-condensed teko
trocchi varela-round yanone-kaffeesatz zilla-slab
alfa-slab-one archivo-black arimo atkinson-hyperlegible league-spartan montserrat open-sans poppins pt-sans tinos
"""
SHEETS_FOLDER = Path("/usr/share/aisleriot/cards")
ENGLISH_SHEETS = ("anglo", "anglo_modern", "anglo_poker", "gnomangelo", "plastic")
OTHER_SHEETS = (
    "ancient_french", "atlasnye", "bellot", "berlin", "dondorf", "guyenne-classic", "lattmann", "neoclassical",
    "orell", "paris", "rheinland", "slavic_costumes", "tarocco", "tigullio",
)  # fmt: skip
SHEET_ROWS = "CDHS"
CHARACTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
RUSSIAN_QUEEN = "Д"  # the other Russian letters are shaped as T, B and K are
GLYPH_HEIGHT = 64


@dataclass(frozen=True)
class Art:
    """Each font's characters as masks; each sheet's court pictures, by card; pip masks, by suit; back pictures."""

    fonts: list[dict[str, Array]]
    courts: list[dict[str, Array]]
    pips: dict[str, list[Array]]
    backs: list[Array]

    def font_for(self, dice: Dice, text: str) -> dict[str, Array]:
        while text[0] not in (font := dice.choice(self.fonts)):
            pass
        return font


def trimmed(mask: Array) -> Array:
    x, y, width, height = cv2.boundingRect((mask > 40).astype(np.uint8))
    return mask[y : y + height, x : x + width]


def fetch_art(work: Path) -> None:
    _font_files(work)
    for name in ENGLISH_SHEETS + OTHER_SHEETS:
        _sheet_file(work, name)


@cache
def load_art(work: Path) -> Art:
    courts: list[dict[str, Array]] = []
    pips: dict[str, list[Array]] = {suit: [] for suit in SHEET_ROWS}
    backs = []
    # Most decks that people own are of the English pattern, so those sheets count three times.
    for name in ENGLISH_SHEETS * 3 + OTHER_SHEETS:
        sheet = np.asarray(cv2.imdecode(np.fromfile(_sheet_file(work, name), np.uint8), cv2.IMREAD_COLOR))
        courts.append(
            {
                rank + suit: _cell(sheet, row, column, inset=(0.19, 0.08))
                for row, suit in enumerate(SHEET_ROWS)
                for column, rank in enumerate("JQK", start=10)
            }
        )
        backs.append(_cell(sheet, 4, 2, inset=(0.06, 0.05)))
        for row, suit in enumerate(SHEET_ROWS):
            pips[suit].append(_upper_pip(_cell(sheet, row, 1, inset=(0.25, 0.04))))
    return Art([_characters(file) for file in _font_files(work)], courts, pips, backs)


def _font_files(work: Path) -> list[Path]:
    folder = work / "fonts"
    if not (folder / "node_modules").is_dir():
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit("Rendering needs npm, to fetch the fonts.")
        folder.mkdir(parents=True, exist_ok=True)
        packages = [f"@fontsource/{family}" for family in FONT_FAMILIES.split()]
        subprocess.run([npm, "install", "--silent", "--ignore-scripts", "--prefix", str(folder), *packages], check=True)
    return sorted(folder.glob("node_modules/@fontsource/*/files/*-latin-[4-8]00-normal.woff"))


def _characters(file: Path) -> dict[str, Array]:
    cyrillic = file.with_name(file.name.replace("-latin-", "-cyrillic-"))
    return _masks(file, CHARACTERS) | (_masks(cyrillic, RUSSIAN_QUEEN) if cyrillic.exists() else {})


def _masks(file: Path, characters: str) -> dict[str, Array]:
    font = ImageFont.truetype(file, GLYPH_HEIGHT * 4 // 3)
    masks = {}
    for character in characters:
        page = Image.new("L", (GLYPH_HEIGHT * 3, GLYPH_HEIGHT * 3))
        ImageDraw.Draw(page).text((GLYPH_HEIGHT * 1.5, GLYPH_HEIGHT * 2), character, 255, font, anchor="ms")
        masks[character] = trimmed(np.asarray(page)).copy()
    return masks


def _sheet_file(work: Path, name: str) -> Path:
    """A deck as 13 columns, ace to king, and five rows: the suits, then jokers and the back."""
    cached = work / "sheets" / f"{name}.png"
    if not cached.exists():
        source = SHEETS_FOLDER / f"{name}.svgz"
        if not source.exists() or shutil.which("rsvg-convert") is None:
            raise SystemExit("Rendering needs Debian's gnome-cards-data and librsvg2-bin.")
        cached.parent.mkdir(parents=True, exist_ok=True)
        command = ["rsvg-convert", "--width=3250", "--background-color=white"]
        drawn = subprocess.run(command, input=gzip.decompress(source.read_bytes()), capture_output=True, check=True)
        cached.write_bytes(drawn.stdout)
    return cached


def _cell(sheet: Array, row: int, column: int, inset: tuple[float, float]) -> Array:
    width, height = sheet.shape[1] / 13, sheet.shape[0] / 5
    left, right = round((column + inset[0]) * width), round((column + 1 - inset[0]) * width)
    top, foot = round((row + inset[1]) * height), round((row + 1 - inset[1]) * height)
    return sheet[top:foot, left:right].copy()


def _upper_pip(two: Array) -> Array:
    ink = (two[: len(two) // 2].min(axis=2) < 140).astype(np.uint8)
    shape = max(cv2.findContours(ink, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0], key=cv2.contourArea)
    return trimmed(cv2.drawContours(np.zeros_like(ink), [shape], -1, (255,), cv2.FILLED))
