"""The flags that become a model's settings. One that is not given is left to the environment and skeletrans.toml."""

import argparse


def add_prompt_arguments(group: argparse._ActionsContainer) -> None:
    add = group.add_argument
    add("--conventions", metavar="FILE", help="your team's conventions, added to every prompt")
    add("--prompts", metavar="DIR", help="templates that replace the built-in ones of the same name")
    add("--prompt-tokens", metavar="N", type=int, help="the most in one prompt (16000)")
    add("--reply-tokens", metavar="N", type=int, help="the most in one reply (8000)")


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("model", "The endpoint and its key are OPENAI_BASE_URL and OPENAI_API_KEY.")
    add = group.add_argument
    add("--model", metavar="NAME", help="give this model what the rules decline or get wrong")
    add("--rounds", metavar="N", type=int, help="of translating, testing and repairing (5)")
    add("--attempts", metavar="N", type=int, help="at making one answer compile, in each round (3)")
    add("--concurrency", metavar="N", type=int, help="requests at once (4)")
    add("--max-tokens", metavar="N", type=int, help="stop before the whole job could use more")
    add("--max-cost", metavar="DOLLARS", type=float, help="stop before the whole job could cost more")
    add("--input-price", metavar="DOLLARS", type=float, help="of a million tokens")
    add("--output-price", metavar="DOLLARS", type=float, help="of a million tokens")
    add("--temperature", metavar="T", type=float, help="(the endpoint's default)")
    add("--top-p", metavar="P", type=float, help="(the endpoint's default)")
    add("--top-k", metavar="K", type=int, help="(the endpoint's default)")
    add("--seed", metavar="N", type=int, help="for the endpoint's sampling")
    add("--request-timeout", metavar="SECONDS", type=float, help="for one reply (300)")
    add("--retries", metavar="N", type=int, help="after a 429, a 5xx or a timeout (4)")
    add("--no-feedback", dest="feedback", action="store_false", default=None, help="show it no errors or failures")
    add("--package", dest="packages", metavar="NAME=VERSION", action="append", help="a NuGet package it may use")
    add_prompt_arguments(group)
