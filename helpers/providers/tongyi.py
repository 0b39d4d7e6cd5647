"""`ChatTongyi`, adjusted so that lesson cells mean the same on it as on the other clients."""

from collections.abc import Sequence
from typing import Any

import dashscope
from langchain_community.chat_models import ChatTongyi
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, convert_to_openai_messages
from langchain_core.utils.function_calling import convert_to_openai_tool

from helpers.providers.dashscope import with_text_results


class _Tongyi(ChatTongyi):
    def with_structured_output(self, schema: Any, **options: Any) -> Any:
        # ChatTongyi's own version refuses `method=`, and does not force the call.
        return BaseChatModel.with_structured_output(self, schema, **options)

    def bind_tools(self, tools: Sequence[Any], **options: Any) -> Any:
        choice = options.pop("tool_choice", None)
        if choice in ("any", True):
            only_one = len(tools) == 1
            choice = (
                convert_to_openai_tool(tools[0])["function"]["name"] if only_one else "required"
            )
        if isinstance(choice, str) and choice not in ("auto", "none", "required"):
            choice = {"type": "function", "function": {"name": choice}}
        return super().bind_tools(tools, **options, **({"tool_choice": choice} if choice else {}))

    def _invocation_params(
        self, messages: list[BaseMessage], stop: Any, **options: Any
    ) -> dict[str, Any]:
        params = super()._invocation_params(with_text_results(messages), stop, **options)
        params.pop("ls_structured_output_format", None)
        if params.get("stream"):
            params["incremental_output"] = True  # Else repeated text is lost.
        for message, sent in zip(messages, params["messages"], strict=True):
            if isinstance(message, AIMessage) and message.tool_calls:  # Else hand-built ones go.
                sent["tool_calls"] = convert_to_openai_messages([message])[0]["tool_calls"]
        return params


def tongyi_model(base_url: str, extra_body: dict[str, Any], options: dict[str, Any]) -> ChatTongyi:
    dashscope.base_http_api_url = base_url
    # ChatTongyi silently ignores what it has no field for, `temperature` included.
    known = {"model", "api_key", *ChatTongyi.model_fields} - {"model_kwargs"}
    fields = {name: value for name, value in options.items() if name in known}
    others = {name: value for name, value in options.items() if name not in known}
    nested = others.pop("model_kwargs", {})
    defaults: dict[str, Any] = {"streaming": True, "max_retries": 3}
    return _Tongyi(**{**defaults, **fields}, model_kwargs={**extra_body, **nested, **others})
