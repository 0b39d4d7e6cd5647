"""Checks, and the probes that stand in for models while an answer is checked."""

from helpers.checks.probes import Call, ProbeEmbeddings, ProbeModel, tool_call
from helpers.checks.verdicts import check, raises

__all__ = ["Call", "ProbeEmbeddings", "ProbeModel", "check", "raises", "tool_call"]
