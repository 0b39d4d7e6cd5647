"""A live provider's failure, as one sentence with the next step. It never quotes the provider."""

import os
import re

from helpers.language import translatable, translate

FAILED = "RecordingFailed"  # The code of a failure that the replay server has explained.
# The first that fits is used. A spent quota comes first, since it arrives as a 400, 403 or 429.
_CAUSES = [
    (
        (402,),
        r"arrearage|insufficient.(quota|balance)|FreeTierOnly|free tier",
        translatable(
            "The account's quota or balance is spent: top it up in the provider's console, "
            "or set COURSE_MODE=replay in .env."
        ),
    ),
    (
        (401,),
        r"invalid.?api.?key",
        translatable(
            "The provider refused the key: check it in .env, and check that COURSE_BASE_URL is for "
            "the region where the key was made."
        ),
    ),
    (
        (429,),
        r"throttling|rate.?limit",
        translatable(
            "The provider is limiting your rate: wait a minute and run the cell again, and note "
            "that everyone on one account shares its limit."
        ),
    ),
    (
        (404, 410),
        r"model.?not.?(found|exist)|model\b.{0,60}(not exist|retired|deprecated|decommissioned)",
        translatable(
            "The provider does not offer this model, which may be retired: set COURSE_MODEL in "
            ".env to one from its current list, and check COURSE_BASE_URL."
        ),
    ),
    (
        (403,),
        r"access.?denied",
        translatable(
            "This key may not use this model: enable it in the provider's console, or set another "
            "COURSE_MODEL in .env."
        ),
    ),
    (
        (),
        r"data.?inspection.?failed",
        translatable("The provider's content filter refused this text: reword the prompt."),
    ),
    (
        (),
        r"unknown variant .(image_url|file)|unexpected item type in content|invalid message format"
        r"|required for image input|image input is not supported",
        translatable(
            "This model does not take this kind of picture or file: send its text, or set "
            "COURSE_MODEL in .env to a model that does."
        ),
    ),
    (
        (500, 502, 503, 504),
        r"(?!)",
        translatable("The provider has a fault of its own: try again in a minute."),
    ),
]
_UNREACHABLE = translatable(
    "The provider did not answer: check your connection, your proxy, and COURSE_BASE_URL in .env."
)


def explain(error: BaseException) -> str | None:
    """None unless this is a model client's error, and its cause is known."""
    if isinstance(error, BaseExceptionGroup):
        return next(filter(None, map(explain, error.exceptions)), None)
    kinds = {f"{kind.__module__}.{kind.__name__}" for kind in type(error).__mro__}
    if "openai.APIConnectionError" in kinds:
        return translate(_UNREACHABLE)
    # The clients on DashScope's own SDK raise plain errors, with the status in the text.
    native = re.search(r"status_code: (\d+) \n code: ", str(error))
    if not native and "openai.APIStatusError" not in kinds:
        return None
    status = int(native[1]) if native else getattr(error, "status_code", 0)
    said = f"{getattr(error, 'code', '')} {error}"
    if status == 429 and (native or ".aliyuncs.com/" in str(vars(error)["request"].url)):
        said = ""  # From DashScope, even "insufficient_quota" is only the limit for one minute.
    for statuses, pattern, sentence in _CAUSES:
        if status in statuses or re.search(pattern, said, re.IGNORECASE):
            return f"{translate(sentence)} (HTTP {status})"
    return None


def explain_if_live(error: BaseException) -> str | None:
    """In replay, such an error was staged by the lesson, and `.env` has nothing to do with it."""
    body = getattr(error, "body", None)
    if isinstance(body, dict) and body.get("code") == FAILED:
        return str(body["message"])
    return explain(error) if os.environ.get("COURSE_MODE") == "live" else None
