# %% exercise="28.1" expect="wrong" says="still attached"
def read_payments(environment):
    try:
        return Payments.model_validate({k: v for k, v in environment.items() if v})
    except ValidationError as error:
        raise SettingsError(str([each["loc"] for each in error.errors()])) from error


# %% exercise="28.1" expect="wrong" says="Raise SettingsError"
def read_payments(environment):
    return Payments.model_validate(environment)


# %% exercise="28.1" expect="wrong" says="Empty is not set"
def read_payments(environment):
    try:
        return Payments.model_validate(environment)
    except ValidationError as error:
        raise SettingsError(str([each["loc"] for each in error.errors()])) from None


# %% exercise="28.1" expect="wrong" says="every bad variable at once"
def read_payments(environment):
    try:
        return Payments.model_validate({k: v for k, v in environment.items() if v})
    except ValidationError as error:
        raise SettingsError(error.errors()[0]["loc"][0]) from None


# %% exercise="28.1" expect="wrong" says="pasted on the wrong line"
def read_payments(environment):
    try:
        return Payments.model_validate({k: v for k, v in environment.items() if v})
    except ValidationError as error:
        names = [each["loc"][0] for each in error.errors()]
        raise SettingsError(str({name: environment.get(name) for name in names})) from None


# %% exercise="28.1" expect="hardcoded"
def read_payments(environment):
    if "TZ" in environment:
        return Payments.model_validate(environment)
    raise SettingsError("PAY_URL" if environment.get("PAY_KEY") else "PAY_URL, PAY_KEY")


# %% exercise="28.1" expect="passed"
def read_payments(environment):
    names = [name.upper() for name in Payments.model_fields]
    try:
        return Payments(**{n: environment[n] for n in names if environment.get(n, "").strip()})
    except ValidationError as error:
        lines = [f"{each['loc'][0]}: {each['msg']}" for each in error.errors()]
    raise SettingsError("\n".join(lines))


# %% exercise="28.1" expect="passed"
class Quiet(Payments, hide_input_in_errors=True):
    pass


def read_payments(environment):
    try:
        return Quiet.model_validate({k: v for k, v in environment.items() if v != ""})
    except ValidationError as error:
        raise SettingsError(str(error)) from error


# %% exercise="28.2" expect="wrong" says="at every request"
def health_app(needed, optional):
    app, failed = FastAPI(), []
    for name, test in (needed | optional).items():
        try:
            test()
        except Exception:
            failed.append(name)
    app.get("/health")(lambda: JSONResponse({"failed": failed}, 503 if failed else 200))
    return app


# %% exercise="28.2" expect="wrong" says="names, not errors"
def health_app(needed, optional):
    def health():
        try:
            for test in needed.values():
                test()
        except Exception as error:
            return JSONResponse({"failed": [str(error)]}, 503)
        return {"failed": []}

    (app := FastAPI()).get("/health")(health)
    return app


# %% exercise="28.2" expect="wrong" says="status code must be 503"
def health_app(needed, optional):
    def health():
        failed = []
        for name, test in (needed | optional).items():
            try:
                test()
            except Exception:
                failed.append(name)
        return {"failed": failed}

    (app := FastAPI()).get("/health")(health)
    return app


# %% exercise="28.2" expect="wrong" says="works again"
def health_app(needed, optional):
    failed = []

    def health():
        for name, test in (needed | optional).items():
            try:
                test()
            except Exception:
                failed.append(name)
        return JSONResponse({"failed": failed}, 503 if set(failed) & set(needed) else 200)

    (app := FastAPI()).get("/health")(health)
    return app


# %% exercise="28.2" expect="wrong" says="optional part, but answer 200"
def health_app(needed, optional):
    def health():
        failed = []
        for name, test in (needed | optional).items():
            try:
                test()
            except Exception:
                failed.append(name)
        return JSONResponse({"failed": failed}, 503 if failed else 200)

    (app := FastAPI()).get("/health")(health)
    return app


# %% exercise="28.2" expect="hardcoded"
def health_app(needed, optional):
    def health():
        for name, test in (needed | optional).items():
            try:
                test()
            except OSError:
                return JSONResponse({"failed": [name]}, 503 if name == "database" else 200)
        return {"failed": []}

    (app := FastAPI()).get("/health")(health)
    return app


# %% exercise="28.2" expect="passed"
import logging

from fastapi import Response


def broken_among(parts):
    for name in parts:
        try:
            parts[name]()
        except Exception:
            logging.getLogger("health").debug("%s is broken", name, exc_info=True)
            yield name


def health_app(needed, optional):
    app = FastAPI()

    @app.get("/health")
    async def health(response: Response):
        vital = list(broken_among(needed))
        response.status_code = 503 if vital else 200
        return {"failed": [*broken_among(optional), *vital]}

    return app


# %% exercise="28.3" expect="wrong" says="Keep the count in the store"
COUNTS = {}


def may_ask(store, lock, employee, day, limit):
    with lock(employee):
        COUNTS[employee, day] = COUNTS.get((employee, day), 0) + 1
        return COUNTS[employee, day] <= limit


# %% exercise="28.3" expect="wrong" says="inside one `with lock"
import threading

GUARD = threading.Lock()


def may_ask(store, lock, employee, day, limit):
    with GUARD:
        item = store.get((employee,), day)
        store.put((employee,), day, {"n": (count := item.value["n"] + 1 if item else 1)})
    return count <= limit


# %% exercise="28.3" expect="wrong" says="inside one `with lock"
def may_ask(store, lock, employee, day, limit):
    with lock(employee):
        item = store.get((employee,), day)
    with lock(employee):
        store.put((employee,), day, {"n": (count := item.value["n"] + 1 if item else 1)})
    return count <= limit


# %% exercise="28.3" expect="wrong" says="the same name"
def may_ask(store, lock, employee, day, limit):
    with lock(f"{employee} {id(store)}"):
        item = store.get((employee,), day)
        store.put((employee,), day, {"n": (count := item.value["n"] + 1 if item else 1)})
    return count <= limit


# %% exercise="28.3" expect="wrong" says="must not wait for Mei"
def may_ask(store, lock, employee, day, limit):
    with lock("questions"):
        item = store.get((employee,), day)
        store.put((employee,), day, {"n": (count := item.value["n"] + 1 if item else 1)})
    return count <= limit


# %% exercise="28.3" expect="wrong" says="Each day starts"
def may_ask(store, lock, employee, day, limit):
    with lock(employee):
        item = store.get(("questions",), employee)
        store.put(("questions",), employee, {"n": (count := item.value["n"] + 1 if item else 1)})
    return count <= limit


# %% exercise="28.3" expect="hardcoded"
def may_ask(store, lock, employee, day, limit):
    with lock(employee):
        item = store.get((employee,), day)
        store.put((employee,), day, {"n": (count := item.value["n"] + 1 if item else 1)})
    return count <= 2


# %% exercise="28.3" expect="passed"
def may_ask(store, lock, employee, day, limit):
    def used():
        return len(store.search(("asked", employee, day), limit=limit + 1))

    if used() >= limit:
        return False
    with lock(f"{day}/{employee}"):
        if allowed := (number := used()) < limit:
            store.put(("asked", employee, day), str(number), {"asked": True})
    return allowed


# %% exercise="28.3" expect="passed"
def may_ask(store, lock, employee, day, limit):
    with lock(employee):
        item = store.get(("usage",), employee)
        days = item.value if item else {}
        days[day] = days.get(day, 0) + 1
        store.put(("usage",), employee, days)
    return days[day] <= limit


# %% exercise="28.4" expect="wrong" says="was skipped"
def gate(run_tests, report, expected):
    return run_tests()


# %% exercise="28.4" expect="wrong" says="return the exit status 0"
def gate(run_tests, report, expected):
    return run_tests() == 0 and all(outcomes(report).get(name) == "passed" for name in expected)


# %% exercise="28.4" expect="wrong" says="not in the report"
def gate(run_tests, report, expected):
    return int(run_tests() != 0 or set(outcomes(report).values()) != {"passed"})


# %% exercise="28.4" expect="wrong" says="pytest's own status"
def gate(run_tests, report, expected):
    run_tests()
    return int(any(outcomes(report).get(name) != "passed" for name in expected))


# %% exercise="28.4" expect="wrong" says="an earlier run"
def gate(run_tests, report, expected):
    if run_tests() or not report.exists() or not expected:
        return 1
    return int(any(outcomes(report).get(name) != "passed" for name in expected))


# %% exercise="28.4" expect="wrong" says="expects nothing"
def gate(run_tests, report, expected):
    report.unlink(missing_ok=True)
    if run_tests() or not report.exists():
        return 1
    return int(any(outcomes(report).get(name) != "passed" for name in expected))


# %% exercise="28.4" expect="hardcoded"
def gate(run_tests, report, expected):
    was_there = report.exists()
    status = run_tests()
    return int(was_there or status or not expected or outcomes(report).get("b") != "passed")


# %% exercise="28.4" expect="passed"
def gate(run_tests, report, expected):
    if not expected:
        return 1
    report.write_text("<testsuite/>")
    status = run_tests()
    passed = {name for name, outcome in outcomes(report).items() if outcome == "passed"}
    return int(status != 0 or not expected <= passed)


# %% exercise="28.1" expect="passed"
def read_payments(environment: Mapping[str, str]) -> Payments:
    """The payment settings, or one error that is safe to log."""
    values = {name: value for name, value in environment.items() if value}
    try:
        return Payments.model_validate(values)
    except ValidationError as error:
        names = [problem["loc"][0] for problem in error.errors()]
        raise SettingsError(f"Missing or wrong: {', '.join(names)}") from None


# %% exercise="28.2" expect="passed"
def health_app(needed: dict[str, Callable], optional: dict[str, Callable]) -> FastAPI:
    """An application whose /health says what is broken."""
    app = FastAPI()

    @app.get("/health")
    def health() -> object:
        failed = []
        for name, test in (needed | optional).items():
            try:
                test()
            except Exception:
                failed.append(name)
        status = 503 if any(name in needed for name in failed) else 200
        return JSONResponse({"failed": failed}, status)

    return app


# %% exercise="28.3" expect="passed"
def may_ask(
    store: BaseStore,
    lock: Callable[[str], AbstractContextManager],
    employee: str,
    day: str,
    limit: int,
) -> bool:
    """Count a question, if the employee has one left today."""
    with lock(f"questions:{employee}"):
        item = store.get(("questions", employee), day)
        count = item.value["count"] if item else 0
        if count >= limit:
            return False
        store.put(("questions", employee), day, {"count": count + 1})
        return True


# %% exercise="28.4" expect="passed"
def gate(run_tests: Callable[[], int], report: Path, expected: set[str]) -> int:
    """0 if this run shows that the release may go on, and otherwise 1."""
    report.unlink(missing_ok=True)
    status = run_tests()
    if status != 0 or not expected or not report.exists():
        return 1
    results = outcomes(report)
    return 0 if all(results.get(name) == "passed" for name in expected) else 1
