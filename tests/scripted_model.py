"""An OpenAI-compatible endpoint on loopback that follows a script. It is not a model: it copies from a reference."""

import json
import re
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from skeletrans.core.workspace import Workspace
from skeletrans.languages.targeting.edits import Edit, apply, outermost
from skeletrans.languages.targets import TARGETS

KEY = "sk-scripted-0123456789"


@dataclass
class Request:
    body: dict
    started: float = field(default_factory=time.monotonic)
    ended: float = 0.0

    @property
    def text(self) -> str:
        return self.body["messages"][-1]["content"]

    @property
    def keys(self) -> list[str]:
        """The functions that the prompt asks for."""
        return re.findall(r"^- `(.+?)`(?::.*)?$", self.text.rpartition("## Task")[2], re.M)

    @property
    def is_repair(self) -> bool:
        return "The fault is probably" in self.text

    def section(self, title: str) -> str:
        return self.text.partition(f"\n## {title}")[2].partition("\n## ")[0]


@dataclass
class Response:
    text: str = ""
    status: int = 200
    finish: str = "stop"
    seconds: float = 0.0
    code: str | None = None
    counted: bool = True


Script = Callable[[Request], Response | str]


class Endpoint(ThreadingHTTPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, script: Script) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = script
        self.requests: list[Request] = []
        self.closing = threading.Event()
        self.environment = {"OPENAI_BASE_URL": f"http://127.0.0.1:{self.server_port}/v1", "OPENAI_API_KEY": KEY}

    def __enter__(self) -> "Endpoint":
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: Endpoint

    def do_POST(self) -> None:
        request = Request(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.server.requests.append(request)
        given = self.headers["Authorization"].removeprefix("Bearer ")
        answer = self.server.script(request) if given == KEY else Response(f"Incorrect API key: {given}", 401)
        response = Response(answer) if isinstance(answer, str) else answer
        self.server.closing.wait(response.seconds - (time.monotonic() - request.started))
        message = {"role": "assistant", "content": response.text}
        sizes = (len(json.dumps(request.body["messages"])) // 4, len(response.text) // 4)
        usage = {"prompt_tokens": sizes[0], "completion_tokens": sizes[1], "total_tokens": sum(sizes)}
        body = {
            "id": "scripted",
            "object": "chat.completion",
            "created": 0,
            "model": request.body["model"],
            "choices": [{"index": 0, "message": message, "finish_reason": response.finish}],
            **({"usage": usage} if response.counted else {}),
        }
        failure = {"error": {"message": response.text, "code": response.code}}
        data = json.dumps(body if response.status == 200 else failure).encode()
        request.ended = time.monotonic()
        with suppress(OSError):  # The client may have given up.
            self.send_response(response.status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Retry-After-Ms", "20")
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_: object) -> None:
        pass


class Reference:
    """A finished translation, from which correct replies are cut."""

    def __init__(self, out: Path) -> None:
        self.state = Workspace(out).load()
        outline = TARGETS[self.state.target].outline
        paths = sorted({unit.file for unit in self.state.units})
        self.files = {path: outline((out / path).read_text(encoding="utf-8")) for path in paths}
        self._frozen = {path: {member.key for member in outline(self.state.skeleton[path]).members} for path in paths}
        self.functions = {each.key: (path, each) for path, file in self.files.items() for each in file.functions}

    def body(self, key: str) -> str:
        path, function = self.functions[key]
        return self.files[path].slice(function.body).decode()

    def reply(self, keys: list[str], bodies: Mapping[str, str] = {}) -> str:
        """The classes around `keys`, with those functions and their helpers. `bodies` replace the correct ones."""
        blocks = []
        for path in dict.fromkeys(self.functions[key][0] for key in keys if key in self.functions):
            file, edits = self.files[path], []
            for member in file.members:
                own = [function for inner in member.walk() for function in inner.functions if function.key in keys]
                if member.key in self._frozen[path] and not own:
                    edits.append(Edit(*member.extent, b""))
                edits += [
                    Edit(*each.body, bodies[each.key].encode()) for each in member.functions if each.key in bodies
                ]
            blocks.append(f"```{self.state.target}\n{apply(file.source, outermost(edits)).decode()}```")
        return "\n\n".join(blocks)

    def __call__(self, request: Request) -> str:
        return self.reply(request.keys)
