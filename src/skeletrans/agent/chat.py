"""A model behind an OpenAI-compatible endpoint."""

import os
import re
from typing import Any
from urllib.parse import urlsplit

import openai
from langchain_openai import ChatOpenAI
from langsmith import tracing_context
from pydantic import SecretStr

from skeletrans.agent.settings import Settings
from skeletrans.agent.trajectory import without_secrets
from skeletrans.core.errors import SkeletransError
from skeletrans.core.translator import NoReply, Prompt, PromptTooLong, Reply

_TOO_LONG = re.compile(r"context[ _](length|window|size)|too (long|large)|too many tokens|maximum.{0,30}tokens", re.I)
_LIMIT_NAMES = ("max_completion_tokens", "max_tokens")
_MESSAGE_LENGTH = 300


class ChatModel:
    """Implements `Author`. The client itself waits and retries after a 429, a 5xx or a timeout."""

    def __init__(self, name: str, settings: Settings) -> None:
        self.name = name
        base_url = os.environ.get("OPENAI_BASE_URL") or os.environ.get("OPENAI_API_BASE") or None
        key = os.environ.get("OPENAI_API_KEY", "").strip()
        if not key and not base_url:
            raise SkeletransError(f"To use {name}, set OPENAI_API_KEY, or OPENAI_BASE_URL for another endpoint.")
        if base_url and not re.match(r"https?://[^/\s]", base_url):
            raise SkeletransError("OPENAI_BASE_URL must start with http:// or https://.")
        self._where = urlsplit(base_url).netloc.rpartition("@")[2] if base_url else "OpenAI"
        self._reply_tokens = settings.reply_tokens
        sampling = {"top_p": settings.top_p, "top_k": settings.top_k or None, "seed": settings.seed}
        self._sampling = {name: value for name, value in sampling.items() if value is not None}
        # Older servers ignore the newer name without a word, while newer ones refuse the older name aloud.
        self._limit_name = _LIMIT_NAMES[bool(base_url)]
        self._client = ChatOpenAI(
            model=name,
            base_url=base_url,
            api_key=SecretStr(key or "none"),
            temperature=settings.temperature,
            timeout=settings.request_timeout,
            max_retries=settings.retries,
            use_responses_api=False,
        )

    def answer(self, prompt: Prompt) -> Reply:
        limit_name = self._limit_name
        try:
            return self._ask(prompt, limit_name)
        except _UnknownLimit:
            self._limit_name = _LIMIT_NAMES[limit_name == _LIMIT_NAMES[0]]
            return self._ask(prompt, self._limit_name)

    def _ask(self, prompt: Prompt, limit_name: str) -> Reply:
        messages = [("system", prompt.system), ("user", prompt.text)]
        try:
            # An inherited LANGSMITH_TRACING must not send prompts to a third party.
            with tracing_context(enabled=False):
                message = self._client.invoke(messages, extra_body={**self._sampling, limit_name: self._reply_tokens})
        except openai.APIStatusError as error:
            raise self._meaning(error, limit_name) from None
        except openai.APITimeoutError:
            raise NoReply(f"{self._where} did not answer in time.") from None
        except openai.APIConnectionError:
            raise NoReply(f"Could not connect to {self._where}.") from None
        except (openai.OpenAIError, ValueError, TypeError, LookupError, AttributeError) as error:
            raise NoReply(f"{self._where} did not send a chat completion: {_brief(str(error))}") from None
        usage: Any = message.usage_metadata or {}
        return Reply(
            without_secrets(message.text),
            message.response_metadata.get("finish_reason") == "length",
            usage.get("input_tokens") or None,
            usage.get("output_tokens") or None,
        )

    def _meaning(self, error: openai.APIStatusError, limit_name: str) -> Exception:
        status = error.status_code
        said = _brief(str(error.body.get("message") or error.body if isinstance(error.body, dict) else error.message))
        if status in (401, 403):  # Not its own words: servers quote part of the key.
            return SkeletransError(f"{self._where} refused the key for {self.name} ({status}). Check OPENAI_API_KEY.")
        if status == 404:
            return SkeletransError(f"{self._where} does not know {self.name}, or OPENAI_BASE_URL is wrong: {said}")
        if status == 402 or error.code == "insufficient_quota":
            return SkeletransError(f"The account at {self._where} has no credit left: {said}")
        if status == 413 or (status in (400, 422) and _TOO_LONG.search(f"{error.code} {said}")):
            return PromptTooLong(said)
        if status in (400, 422) and "top_k" in said:
            return SkeletransError(f"{self._where} does not take top_k. Set `top_k = 0` to leave it out: {said}")
        if status in (400, 422) and limit_name in said:
            return _UnknownLimit(f"{self._where} answered {status}: {said}")
        return NoReply(f"{self._where} answered {status}: {said}")


class _UnknownLimit(NoReply):
    """The server knows the limit on a reply's length by its other name."""


def _brief(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(without_secrets(text).split())))[:_MESSAGE_LENGTH]
