"""Read, split, index and search a folder of documents."""

from helpers.knowledge.base import KnowledgeBase
from helpers.knowledge.report import Report

__all__ = ["KnowledgeBase", "Report"]
