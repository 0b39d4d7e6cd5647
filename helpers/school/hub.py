"""`course hub`: set a class up, start its hub, and stop it."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Collection
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock

from helpers.catalog.class_file import Hub, read_class_file
from helpers.catalog.lessons import source_lessons
from helpers.errors import CourseError
from helpers.grading.intake.roster import read_roster
from helpers.paths import PACKAGE, write_whole
from helpers.school import clerk, folders, people, processes, sandbox
from helpers.school.site import Person, Record, Site

_PROGRAMS = {
    "bwrap": "apt install bubblewrap",
    "configurable-http-proxy": "npm install -g configurable-http-proxy@4",
    **dict.fromkeys(["choom", "prlimit", "setpriv"], "apt install util-linux"),
    "useradd": "apt install passwd",
}
_READY = "JupyterHub is now running"


def start(site: Site, class_file: Path | None, renew: Collection[str]) -> str:
    """Returns what to tell the instructor. Servers that are running go on."""
    _check_the_machine()
    if site.root.exists() and any(site.root.iterdir()) and not site.exists:
        raise CourseError(f"{site.root} holds other files: choose an empty or new --dir.")
    renew = [name.lower() for name in renew]
    _read(site, class_file, renew)  # A mistake must leave nothing behind.
    os.umask(0o022)
    folders.make_private_folder(site)
    with _locked(site):
        before, record = site.record(), _read(site, class_file, renew)
        folders.fill(site, record)
        _check_the_sandbox(site, record)
        processes.end(lambda mark: mark == processes.mark(site))
        if before:
            _sign_out(site, _to_sign_out(before, record))
        site.save(record)
        passwords = folders.write_passwords(site, record)
        address = _launch(site, record.hub)
    students = sum(not person.is_staff for person in record.people.values())
    lines = [f"The hub runs at {address}, for {students} student{'s' * (students != 1)}."]
    lines.append(f"Give each person their own line of {passwords}.")
    if address.startswith("http:") and record.hub.ip not in ("127.0.0.1", "::1", "localhost"):
        lines.append("Passwords cross the network in the clear: set up HTTPS, as in docs/hub.md.")
    return "\n".join(lines)


def stop(site: Site, remove_accounts: bool) -> None:
    _check_root()
    site.check_exists()
    with _locked(site):
        uids = [entry.pw_uid for entry in people.accounts(site)]
        processes.end(lambda mark: mark.startswith(processes.mark(site)), uids)
        if record := site.record():
            clerk.take_all(site, record)  # What came in as the hub was stopping.
        if remove_accounts:
            people.remove_accounts(site)


def _check_root() -> None:
    if os.geteuid():
        raise CourseError("This makes or ends other users' processes: run it as root, with sudo.")


def _check_the_machine() -> None:
    _check_root()
    if not find_spec("jupyterhub") or not find_spec("jupyterhub_idle_culler"):
        raise CourseError("JupyterHub is an extra: run python start.py hub, which installs it.")
    for program, remedy in _PROGRAMS.items():
        if not shutil.which(program):
            raise CourseError(f"The hub needs {program}: run {remedy}.")


def _read(site: Site, class_file: Path | None, renew: Collection[str]) -> Record:
    before = site.record()
    if not (path := class_file.resolve() if class_file else before and before.class_file):
        raise CourseError("Give the class file, with --class FILE.")
    plan = read_class_file(path, source_lessons())
    if not plan.roster:
        raise CourseError(f"{path.name}, roster: it is missing, and says who may sign in.")
    hub, known = plan.hub or Hub(), before.people if before else {}
    everyone = people.people_of(site, read_roster(plan.roster), hub, known, renew)
    return Record(path, plan.roster, hub, getattr(plan.zone, "key", ""), plan.lessons, everyone)


def _locked(site: Site) -> FileLock:
    return FileLock(site.private / ".lock")


def _check_the_sandbox(site: Site, record: Record) -> None:
    """Here the reason can be shown. A student would only see that their server did not start."""
    student = next(person for person in record.people.values() if not person.is_staff)
    trials = {
        False: sandbox.for_student(site, record, student),
        True: sandbox.for_staff(site, None),
    }
    for is_staff, command in trials.items():
        trial = [*command, sys.executable, "-P", "-c", "import helpers.school.inside, jupyterhub"]
        variables = sandbox.environment(site, is_staff)
        done = subprocess.run(trial, env=variables, capture_output=True, text=True)
        if done.returncode:
            reason = "".join(done.stderr.strip().splitlines()[-1:])
            raise CourseError(
                f"A server cannot start ({reason}). It needs bubblewrap 0.8 or newer, and the "
                f"files of {PACKAGE.parent} and its Python must be readable: chmod -R a+rX."
            )


def _to_sign_out(before: Record, now: Record) -> list[Person]:
    """Those who have left or have a new password, or all if their servers would lose the hub."""
    return [
        old
        for name, old in before.people.items()
        if name not in now.people
        or now.people[name].password != old.password
        or now.hub.port != before.hub.port
    ]


def _sign_out(site: Site, leaving: list[Person]) -> None:
    """While the hub is stopped. Without its user, a browser's cookie and any token are void."""
    if not leaving or not (database := site.private / "jupyterhub.sqlite").exists():
        return
    from jupyterhub import orm

    from helpers.school.spawner import end_servers

    end_servers(site, leaving)
    with orm.new_session_factory(f"sqlite:///{database}")() as session:
        for user in filter(None, (orm.User.find(session, person.name) for person in leaving)):
            session.delete(user)
        session.commit()


def _launch(site: Site, hub: Hub) -> str:
    """Returns the hub's address once it answers."""
    from helpers.school.config import FILE

    for port in range(hub.port, hub.port + 3):
        with socket.socket() as probe:
            if not probe.connect_ex(("127.0.0.1", port)):
                why = "the hub uses that port and the next two"
                raise CourseError(f"Port {port} is in use: set another port under [hub]; {why}.")
    # The old proxy has been ended, and JupyterHub would end whatever has its id now.
    (site.private / "jupyterhub-proxy.pid").unlink(missing_ok=True)
    write_whole(config := site.private / "jupyterhub_config.py", FILE)
    variables = {processes.MARK: processes.mark(site), "PYTHONPATH": str(PACKAGE.parent)}
    with (path := site.private / "hub.log").open("ab") as log:
        start = log.tell()
        process = subprocess.Popen(
            [sys.executable, "-m", "jupyterhub", "-f", config, "--upgrade-db"],
            cwd=site.private,
            env=os.environ | variables,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    deadline = time.monotonic() + 600
    with path.open("rb") as log:
        log.seek(start)
        text = ""
        while process.poll() is None and time.monotonic() < deadline:
            time.sleep(0.2)
            text += log.read().decode(errors="replace")
            if found := re.search(rf"{_READY}.* at (https?://\S+)\s", text):
                return found[1]
        text += log.read().decode(errors="replace")
    processes.end(lambda mark: mark == processes.mark(site))
    ending = "\n".join(text.strip().splitlines()[-5:])
    raise CourseError(f"The hub did not start. {path} ends:\n{ending}")
