"""`ChatOpenAI`, adjusted to what DashScope's compatible API documents."""

from typing import Any

from langchain_core.messages import BaseMessage, ToolMessage
from langchain_openai import ChatOpenAI

from helpers.providers import block_text


def with_text_results(messages: list[BaseMessage]) -> list[BaseMessage]:
    """An MCP tool's result is a list of blocks, and DashScope takes only a string."""
    return [
        message.model_copy(update={"content": "\n".join(map(block_text, message.content))})
        if isinstance(message, ToolMessage) and isinstance(message.content, list)
        else message
        for message in messages
    ]


class ChatDashScope(ChatOpenAI):
    def with_structured_output(self, schema: Any = None, **options: Any) -> Any:
        """Only some Qwen models accept ChatOpenAI's default, `json_schema`."""
        return super().with_structured_output(schema, **{"method": "function_calling", **options})

    def _get_request_payload(self, input_: Any, **options: Any) -> dict[str, Any]:
        messages = with_text_results(self._convert_input(input_).to_messages())
        return super()._get_request_payload(messages, **options)
