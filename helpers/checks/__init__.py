"""Checks, and the probes that stand in for models while an answer is checked."""

from helpers.checks.probes import ProbeEmbeddings, ProbeModel, tool_call
from helpers.checks.verdicts import check, raises

__all__ = ["ProbeEmbeddings", "ProbeModel", "check", "raises", "tool_call"]
