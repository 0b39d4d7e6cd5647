"""The error for problems that the user can fix."""


class CourseError(Exception):
    """Its message names the fix, so it is shown without a traceback."""

    def _render_traceback_(self) -> list[str]:
        return str(self).splitlines()
