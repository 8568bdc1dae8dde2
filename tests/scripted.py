"""An OpenAI-compatible server on loopback whose replies are scripted. The benchmarks use it too."""

import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

STAGES = {
    "Read this machine-learning task": "read",
    "Label the machine-learning": "label",
    "Plan a new solution": "draft",
    "Plan one improvement": "improve",
    "The solution below does not work": "debug",
    "Judge how hard": "complexity",
    "Write the script": "code",
    "Split the plan": "steps",
    "You are writing a script step by step": "step",
    "Review the solution": "review",
    "From the write-up below": "distil",
    "Summarise the paper": "summarise",
}
DEFAULTS = {
    "read": {
        "metric_quote": "",
        "metric": "other",
        "lower_is_better": True,
        "target": [],
        "split": "unknown",
        "split_column": "",
    },
    "label": {"labels": ["General Machine Learning", "General Machine Learning/Regression"]},
    "draft": "A first idea\nFit a line.",
    "improve": "A better idea\nFit a better line.",
    "debug": "A fix\nMend the line.",
    "complexity": {"reason": "Easy.", "task": 1, "plan": 2},
    "review": {"summary": "It fits a line.", "flaw": "none", "quote": ""},
    "other": {"ready": True},
}


@dataclass
class Request:
    body: dict
    headers: object
    path: str
    started: float = field(default_factory=time.monotonic)
    ended: float = float("inf")

    @property
    def question(self):
        return self.body["messages"][-1]["content"]

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.body["messages"])

    @property
    def stage(self):
        return next((stage for start, stage in STAGES.items() if self.question.startswith(start)), "other")


@dataclass
class Raw:
    """A response sent as it is. A status of 0 drops the connection."""

    body: object = ""
    status: int = 200
    headers: dict = field(default_factory=dict)


def completion(text, finish="stop", usage=(100, 50)):
    body = {"choices": [{"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": finish}]}
    return Raw(body | ({"usage": {"prompt_tokens": usage[0], "completion_tokens": usage[1]}} if usage else {}))


def refusal(status, message, kind="invalid_request_error", **headers):
    return Raw({"error": {"message": message, "type": kind}}, status, headers)


def fenced(code):
    return f"```python\n{code}\n```"


def in_turn(*replies):
    """Gives each reply once, then the last for ever."""
    queue, lock = list(replies), threading.Lock()

    def reply(_):
        with lock:
            return queue.pop(0) if len(queue) > 1 else queue[0]

    return reply


class Server(ThreadingHTTPServer):
    """`replies` maps a stage to text, a dict, a `Raw`, or a function of the request that returns one of those."""

    daemon_threads, request_queue_size = True, 256

    def __init__(self, port=0, delay=0.0, **replies):
        super().__init__(("127.0.0.1", port), Handler)
        self.replies, self.delay, self.requests = DEFAULTS | replies, delay, []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def asked(self, stage):
        return [request for request in self.requests if request.stage == stage]

    def most_at_once(self, *stages):
        spans = [request for request in self.requests if request.stage in stages]
        return max(sum(other.started <= one.started < other.ended for other in spans) for one in spans)

    def close(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A client that is killed mid-request is part of several tests."""


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request := Request(body, self.headers, self.path))
        time.sleep(self.server.delay)
        reply = self.server.replies[request.stage]
        reply = reply(request) if callable(reply) else reply
        reply = reply if isinstance(reply, Raw) else completion(reply if isinstance(reply, str) else json.dumps(reply))
        request.ended = time.monotonic()
        if reply.status:
            data = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
            self.send_response(reply.status)
            for name, value in {
                "Content-Type": "application/json",
                "Content-Length": len(data),
                **reply.headers,
            }.items():
                self.send_header(name.replace("_", "-"), str(value))
            self.end_headers()
            with suppress(OSError):
                self.wfile.write(data)

    def log_message(self, *_):
        pass
