"""What `add_folder` did."""

from dataclasses import dataclass, field

from helpers.language import translate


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
        lines = [
            translate(
                "Files: {added} added, {updated} updated, {unchanged} unchanged, "
                "{removed} removed, {skipped} skipped",
                **{kind: len(names) for kind, names in vars(self).items()},
            )
        ]
        for name, reason in sorted(self.skipped.items()):
            lines.append(translate("Skipped {name}: {reason}", name=name, reason=reason))
        for name, reason in sorted(self.warnings.items()):
            lines.append(translate("Read only part of {name}: {reason}", name=name, reason=reason))
        return "\n".join(lines)
