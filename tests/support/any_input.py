"""Seeded input for a route: mostly of the right shape, so that it gets past validation, and often wrong in a detail."""

import json
import random
import re
from collections import defaultdict

from vision import DECK

CARD_FIELDS = ("card", "starter", "hand", "crib", "throw", "seen", "six", "old", "new", "shown")
WORDS = ["North", "South", "East", "north", "go", "none", "hand", "crib", "10h", "5♥", "five of hearts"]
AWKWARD = [
    *("", " ", "\0", "\n", "a\r\nb: c", "\ud800", "\u202e", "ß", "İ", "²", "٣", "🂡", "-1", "1e999", "9" * 5000),
    *("<script>", "'; --", "=1+1", "%s{0}", "../..", "x" * 300, "5H 5H", "1H", "?", "5H|5S"),
]
NUMBERS = [-1, 19, 29, 31, 61, 121, 1000, 2**31, 2**63, -(2**63) - 1, 10**40]
JUNK = [None, True, 1.5, float("nan"), float("inf"), 1e308, [], {}, [[]], [None], {"": None}, *NUMBERS, *AWKWARD]
RAW = [b"", b"{", b"null", b"[]", b"\xff\xfe\0", b"\0" * 9, b"[" * 20_000, b'{"a":' + b"9" * 9000 + b"}"]


class AnyInput:
    """Also learns from the kiosk's replies, so that it can name games, events and devices that exist.

    A body that drew a new kind of answer is kept and varied a field at a time, to get past check after check.
    """

    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.heard = defaultdict(list)
        self.kept = {}
        self.last = None

    def answered(self, error):
        if isinstance(self.last, dict) and ": " not in error:  # with a colon, it did not even fit its model
            self.kept.setdefault(re.sub("[^a-z]", "", error)[:20], self.last)

    def hear(self, value, key=""):
        if isinstance(value, dict):
            for inner_key, inner in value.items():
                self.hear(inner, inner_key)
        elif isinstance(value, list):
            for inner in value:
                self.hear(inner, key)
        elif type(value) in (str, int) and len(str(value)) < 50 and value not in self.heard[key]:
            self.heard[key] = [*self.heard[key][-9:], value]

    def chance(self, probability):
        return self.dice.random() < probability

    def _recalled(self, name, kind):
        known = [value for value in self.heard[name] or self.heard["id"] if type(value) is kind]
        return self.dice.choice(known) if known else kind()

    def text(self, name=""):
        if self.chance(0.12):
            return self.dice.choice(AWKWARD)
        if any(word in name for word in CARD_FIELDS):
            in_play = [code for key in ("card", "cards") for code in self.heard[key] if code in DECK]
            return self.dice.choice(in_play if in_play and self.chance(0.4) else DECK)
        if "player" in name or "name" in name:
            return self.dice.choice(WORDS[:4])
        return self._recalled(name, str) if self.chance(0.7) else self.dice.choice([*WORDS, *DECK[:9]])

    def number(self, name=""):
        if self.chance(0.15):
            return self.dice.choice(NUMBERS)
        return self._recalled(name, int) if self.chance(0.3) else self.dice.choice([0, 0, 1, 1, 2, 3, 4, 8])

    def body(self, schema):
        definitions, self.last = schema.get("$defs", {}), None
        if self.chance(0.05):
            return self.dice.choice(RAW)
        if self.kept and schema.get("properties") and self.chance(0.7):
            field, inner = self.dice.choice(list(schema["properties"].items()))
            self.last = {
                **self.dice.choice(list(self.kept.values())[-2:]),
                field: self._value(inner, definitions, field),
            }
        else:
            self.last = self._value(schema, definitions, "")
        return json.dumps(self.last).encode()

    def _value(self, schema, definitions, name):
        if self.chance(0.03):
            return self.dice.choice(JUNK)
        if "$ref" in schema:
            return self._value(definitions[schema["$ref"].rpartition("/")[2]], definitions, name)
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return self._value(self.dice.choice(options), definitions, name)
        if "const" in schema or "enum" in schema:
            return self.dice.choice(schema.get("enum") or [schema["const"]])
        match schema.get("type"):
            case "object":
                return {
                    field: self._value(inner, definitions, field)
                    for field, inner in schema.get("properties", {}).items()
                    if field in schema.get("required", ()) or self.chance(0.5)
                }
            case "array":
                length = max(self.dice.choice([0, 1, 2, 2, 3, 4, 4, 4, 5, 6]), schema.get("minItems", 0))
                items = schema.get("prefixItems") or [schema.get("items", {})] * min(length, schema.get("maxItems", 9))
                return [self._value(item, definitions, name) for item in items]
            case "string":
                return self.text(name)
            case "integer" | "number":
                return self.number(name)
            case "boolean":
                return self.chance(0.5)
            case "null":
                return None
        return self.dice.choice(JUNK)

    def mangled(self, content):
        """`content` with a few of its lines dropped, doubled, swapped or altered."""
        lines = content.split(b"\n")
        for _ in range(self.dice.randint(0, 3)):
            here, there = self.dice.randrange(len(lines)), self.dice.randrange(len(lines))
            word = self.dice.choice([*AWKWARD, *WORDS, *DECK[:9]]).encode(errors="surrogatepass")
            line = lines[here]
            lines[here] = self.dice.choice(
                [b"", lines[there], line + b"\n" + line, line + b" " + word, line.rpartition(b" ")[0] + b" " + word]
            )
        return b"\n".join(lines)
