"""Puts the weights and the demo into the wheel.

A plain `force-include` would copy them into editable installs too, where they would go stale.
"""

from __future__ import annotations

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PackageData(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        weights = sorted((root / "models").glob("*.onnx"))
        if not weights:
            raise FileNotFoundError("models/ has no weights to put in the wheel")
        build_data["force_include"] |= {str(path): f"vision/weights/{path.name}" for path in weights}
        build_data["force_include"][str(root / "samples" / "demo.mp4")] = "companion/demo.mp4"
