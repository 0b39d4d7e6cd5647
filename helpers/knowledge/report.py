"""What `add_folder` did."""

from dataclasses import dataclass, field


@dataclass
class Report:
    """Each name is a path relative to the folder. `skipped` and `warnings` give the reasons."""

    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)
    warnings: dict[str, str] = field(default_factory=dict)

    def __repr__(self) -> str:
        kinds = ("added", "updated", "unchanged", "removed", "skipped")
        lines = ["Files: " + ", ".join(f"{len(getattr(self, kind))} {kind}" for kind in kinds)]
        lines += [f"Skipped {name}: {reason}" for name, reason in sorted(self.skipped.items())]
        lines += [f"Read only part of {name}: {why}" for name, why in sorted(self.warnings.items())]
        return "\n".join(lines)
