"""Before students' code runs with the instructor's rights, say why, and ask."""

import contextlib
import os
import re
import sys

from helpers.errors import CourseError

_APPARMOR = """\
On Ubuntu 24.04 and later, AppArmor stops it from using a user namespace. To allow that, run:

  echo 'abi <abi/4.0>, profile bwrap "{program}" flags=(unconfined) {{ userns, }}' \\
    | sudo tee /etc/apparmor.d/course-bwrap
  sudo apparmor_parser -r /etc/apparmor.d/course-bwrap
"""
_NAMESPACES = """\
It needs user namespaces. Check that `sysctl user.max_user_namespaces` is not 0, and that
`sysctl kernel.unprivileged_userns_clone` is 1 where it exists. A container usually forbids
them: grade outside it."""


def no_bubblewrap() -> str:
    if sys.platform == "linux":
        return "Bubblewrap is not installed. On Debian or Ubuntu: sudo apt install bubblewrap"
    return "Confinement needs Linux and bubblewrap. To be safe, grade in a Linux virtual machine."


def bubblewrap_failed(program: str, error: str) -> str:
    if "Unknown option" in error:
        advice = "It is too old: install version 0.5 or newer."
    elif re.search("RTM_NEWADDR|uid map: Permission denied", error):  # AppArmor's two symptoms.
        advice = _APPARMOR.format(program=os.path.realpath(program))
    else:
        advice = _NAMESPACES
    return f"Bubblewrap failed: {error}\n{advice}"


def ask(reason: str) -> None:
    """A script has nobody to ask, so it gets the warning and goes on."""
    warning = "Warning: submissions would run unconfined, with your files and network in reach."
    print(warning, reason, sep="\n", file=sys.stderr, flush=True)
    if not (sys.stdin and sys.stdin.isatty()):
        print("Going on unconfined, since there is no terminal to ask at.", file=sys.stderr)
        return
    with contextlib.suppress(EOFError):
        if input("Run students' code unconfined? [y/N] ").strip().lower() in ("y", "yes"):
            return
    raise CourseError("Nothing was graded.")
