"""Checks, and the probes that stand in for models while an answer is checked."""

from helpers.checks.probes import Call, ProbeEmbeddings, ProbeModel, tool_call
from helpers.checks.verdicts import attach, check, raises
from helpers.runtime.kernel import running_shell

__all__ = ["Call", "ProbeEmbeddings", "ProbeModel", "check", "raises", "tool_call"]

if running_shell():
    attach(running_shell())
