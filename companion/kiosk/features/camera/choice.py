"""Which camera was chosen, and how that is remembered."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from companion.kiosk.settings import Settings
from vision.sources import Source, list_cameras, open_source

NO_CAMERA = "none"
ANY_WEBCAM = "auto"


@dataclass(frozen=True)
class CameraChoice:
    """`spec` is as for `--camera`. A webcam goes by its `name` where it has one, since its number can change."""

    spec: str
    name: str = ""

    @classmethod
    def remembered(cls, settings: Settings) -> CameraChoice:
        stored: dict[str, object] = settings.get("camera", {})
        spec, name = stored.get("spec"), stored.get("name")
        return cls(spec, name if isinstance(name, str) else "") if isinstance(spec, str) else cls(ANY_WEBCAM)

    def remember(self, settings: Settings) -> None:
        settings.set("camera", {"spec": self.spec, "name": self.name})

    def open(self) -> Source | None:
        """A source that has not started; None for no camera, or one that is not plugged in. Raises SourceError."""
        if self.name:
            return next((open_source(camera.spec) for camera in list_cameras() if camera.name == self.name), None)
        return None if self.spec.lower() == NO_CAMERA else open_source(self.spec)


def remembered_camera(data: Path) -> str:
    """The camera that was last chosen in a data folder, as for `--camera`. Raises `StoredFileError`."""
    return CameraChoice.remembered(Settings(data)).spec
