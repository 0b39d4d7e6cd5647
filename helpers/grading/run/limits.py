"""How much of the machine one submission may use. Linux only."""

import contextlib
import platform
import re
import sys

MAX_MEMORY = 1_500_000_000  # Bytes, of which the libraries reserve about a third.
MAX_FILE = 100_000_000
MAX_PROCESSES = 128  # Threads count too.


def can_count_processes() -> bool:
    """Before Linux 5.14, all of the instructor's own processes would count towards the limit."""
    return [int(part) for part in re.findall(r"\d+", platform.release())[:2]] >= [5, 14]


def limit_resources(confined: bool) -> None:
    if sys.platform == "linux":
        import resource

        limits = {resource.RLIMIT_DATA: MAX_MEMORY, resource.RLIMIT_FSIZE: MAX_FILE}
        if confined and can_count_processes():  # They are counted for each user namespace.
            limits[resource.RLIMIT_NPROC] = MAX_PROCESSES
        for limit, size in limits.items():
            with contextlib.suppress(ValueError):  # A lower limit is already in force.
                resource.setrlimit(limit, (size, size))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
