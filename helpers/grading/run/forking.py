"""Fork a worker for each submission from one process that has done the imports. Linux only.

That process is sent nothing but sockets, so it never holds a student's code or a hidden test.
Bubblewrap hides the instructor's files from all of them; new namespaces part one from the next.
"""

import ctypes
import fcntl
import gc
import os
import select
import signal
import socket
import struct
import tempfile
from pathlib import Path

SCRATCH = "/scratch"
_libc = ctypes.CDLL(None, use_errno=True)
_NAMESPACES = (
    0x10000000 | 0x00020000 | 0x20000000 | 0x40000000 | 0x08000000
)  # User, mount, PID, net, IPC.
_PR_SET_PDEATHSIG = 1
_SIOCSIFFLAGS, _IFF_UP = 0x8914, 1
_CAPABILITY_VERSION_3 = 0x20080522
_ENDED_BUT_UNREAPED = os.WEXITED | os.WNOHANG | os.WNOWAIT


def fork_on_request(confine: bool) -> socket.socket:
    """Returns only in a worker, with its connection to the grader."""
    control = socket.socket(fileno=os.dup(0))
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    gc.freeze()  # Else each worker's collector would copy every page that it looks at.
    while True:
        _, descriptors, _, _ = socket.recv_fds(control, 1, 1)
        if not descriptors:
            os._exit(0)
        connection = socket.socket(fileno=descriptors[0])
        if os.fork() == 0:
            control.close()
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            os.setsid()
            (_confined if confine else _unconfined)(connection)
            return connection
        connection.close()


def _unconfined(connection: socket.socket) -> None:
    scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    if worker := os.fork():
        os.setpgid(worker, worker)
        _wait_for_end(worker, connection)
        os.killpg(worker, signal.SIGKILL)
        scratch.cleanup()
        os._exit(0)
    scratch._finalizer.detach()  # type: ignore[attr-defined]
    _work_in(scratch.name)


def _confined(connection: socket.socket) -> None:
    user, group = os.getuid(), os.getgid()
    _call(_libc.unshare(_NAMESPACES))
    Path("/proc/self/setgroups").write_text("deny")
    Path("/proc/self/uid_map").write_text(f"{user} {user} 1")
    Path("/proc/self/gid_map").write_text(f"{group} {group} 1")
    if first := os.fork():
        _wait_for_end(first, connection)
        os.kill(first, signal.SIGKILL)  # When a namespace's first process ends, they all do.
        os._exit(0)
    _call(_libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL))
    for folder, size in ((SCRATCH, b"size=200m"), ("/dev/shm", b"size=20m")):
        _call(_libc.mount(b"tmpfs", folder.encode(), b"tmpfs", 0, size))
    _call(_libc.mount(b"tmpfs", b"/proc", b"tmpfs", 1, None))  # It lists other students' workers.
    with socket.socket() as probe:  # Its own loopback, for the replay server.
        fcntl.ioctl(probe, _SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", _IFF_UP))
    if worker := os.fork():  # Signals do not reach a first process, so the worker is the second.
        os.waitpid(worker, 0)
        os._exit(0)
    _call(_libc.capset(struct.pack("Ii", _CAPABILITY_VERSION_3, 0), bytes(24)))  # Give all up.
    _work_in(SCRATCH)


def _wait_for_end(child: int, connection: socket.socket) -> None:
    """Until the child ends, or the grader hangs up because time is up or it was killed."""
    events = select.poll()
    events.register(connection, select.POLLRDHUP)
    # Not os.pidfd_open, which conda's builds of Python lack.
    while not events.poll(50) and not os.waitid(os.P_PID, child, _ENDED_BUT_UNREAPED):
        pass


def _work_in(folder: str) -> None:
    os.chdir(folder)
    os.environ["HOME"] = os.environ["TMPDIR"] = tempfile.tempdir = folder


def _call(result: int) -> None:
    if result != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
