"""The package versions that the recordings were made with."""

from contextlib import suppress
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from helpers.language import translate
from helpers.paths import course_root


def pins_path() -> Path:
    return course_root() / "requirements.txt"


def differing_packages() -> list[str]:
    """Such as "langchain 1.4.0 (wanted 1.5.2)"."""
    different = []
    for pin in map(Requirement, pins_path().read_text(encoding="utf-8").splitlines()):
        with suppress(metadata.PackageNotFoundError):  # What is absent is for another system.
            version = metadata.version(pin.name)
            if (not pin.marker or pin.marker.evaluate()) and version not in pin.specifier:
                wanted = str(pin.specifier).lstrip("=")
                different.append(
                    translate(
                        "{name} {version} (wanted {wanted})",
                        name=pin.name,
                        version=version,
                        wanted=wanted,
                    )
                )
    return different
