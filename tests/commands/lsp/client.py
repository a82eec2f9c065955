"""A small editor: it speaks to `layerc lsp`, and keeps the text of the files that it has open."""

import json
import re
import subprocess
import unittest
from pathlib import Path
from typing import Any, Optional

from support import harness

CAPABILITIES = {"textDocument": {"hover": {"contentFormat": ["markdown"]},
                                 "documentSymbol": {"hierarchicalDocumentSymbolSupport": True}}}


def require_server() -> None:
    if "built without" in harness.run(harness.LAYERC, "lsp", input="", status=1).stderr:
        raise unittest.SkipTest("layerc was built without json-c")


def position(text: str, offset: int) -> dict[str, int]:
    lines = re.split(r"\r\n|\r|\n", text[:offset])
    return {"line": len(lines) - 1, "character": len(lines[-1].encode("utf-16-le")) // 2}


def offset_of(text: str, at: dict[str, int]) -> int:
    start = [0, *(end.end() for end in re.finditer(r"\r\n|\r|\n", text))][at["line"]]
    return start + len(text[start:].encode("utf-16-le")[:2 * at["character"]].decode("utf-16-le"))


def text_in(text: str, where: Any) -> str:
    return text[offset_of(text, where["start"]):offset_of(text, where["end"])]


def edited(text: str, edits: list[Any]) -> str:
    spans = [(offset_of(text, edit["range"]["start"]), offset_of(text, edit["range"]["end"]),
              edit["newText"]) for edit in edits]
    for start, end, new in sorted(spans, reverse=True):
        text = text[:start] + new + text[end:]
    return text


class Refusal(Exception):
    """The server answered with an error."""


class Client:
    def __init__(self, folder: Path) -> None:
        self.folder, self.last_id = folder, 0
        self.texts: dict[str, str] = {}
        self.published: dict[str, Any] = {}
        self.logged: list[str] = []
        self.process: Any = subprocess.Popen([harness.LAYERC, "lsp"], stdin=subprocess.PIPE,
                                             stdout=subprocess.PIPE)

    def start(self, capabilities: Any = None, has_root: bool = True) -> Any:
        result = self.request("initialize", {
            "rootUri": self.folder.as_uri() if has_root else None,
            "capabilities": CAPABILITIES if capabilities is None else capabilities})
        self.notify("initialized", {})
        return result

    def stop(self) -> int:
        """Closes the connection, and returns the exit status."""
        self.process.communicate(timeout=60)
        return int(self.process.returncode)

    def send_bytes(self, data: bytes) -> None:
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def send_body(self, body: bytes) -> None:
        self.send_bytes(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def notify(self, method: str, parameters: Any = None, **more: Any) -> None:
        self.send_body(json.dumps({"jsonrpc": "2.0", "method": method, "params": parameters,
                                   **more}).encode())

    def receive(self) -> Any:
        header = self.process.stdout.readline() + self.process.stdout.readline()
        length = re.fullmatch(rb"Content-Length: (\d+)\r\n\r\n", header)
        assert length, f"the server sent {header!r}, and its status is {self.process.poll()}"
        message = json.loads(self.process.stdout.read(int(length[1])).decode())
        if message.get("method") == "textDocument/publishDiagnostics":
            self.published[message["params"]["uri"]] = message["params"]["diagnostics"]
        elif message.get("method") == "window/logMessage":
            self.logged.append(message["params"]["message"])
        return message

    def response(self) -> Any:
        while "id" not in (message := self.receive()):
            pass
        return message

    def request(self, method: str, parameters: Any = None) -> Any:
        self.last_id += 1
        self.notify(method, parameters, id=self.last_id)
        response = self.response()
        assert response["id"] == self.last_id, response
        if "error" in response:
            raise Refusal(response["error"]["code"], response["error"]["message"])
        return response["result"]

    def uri(self, name: str) -> str:
        return name if name.startswith("untitled:") else (self.folder / name).as_uri()

    def name_of(self, uri: str) -> str:
        names = [*self.texts, *(str(path.relative_to(self.folder))
                                for path in self.folder.rglob("*.layers"))]
        return next(name for name in names if self.uri(name) == uri)

    def text(self, name: str) -> str:
        return self.texts[name] if name in self.texts else (self.folder / name).read_text("utf-8")

    def open(self, name: str, text: Optional[str] = None) -> None:
        self.texts[name] = self.text(name) if text is None else text
        self.notify("textDocument/didOpen", {"textDocument": {
            "uri": self.uri(name), "languageId": "layers", "version": 0, "text": self.texts[name]}})

    def close(self, name: str) -> None:
        del self.texts[name]
        self.notify("textDocument/didClose", {"textDocument": {"uri": self.uri(name)}})

    def splice(self, name: str, start: int, end: int, new: str) -> None:
        text = self.texts[name]
        where = {"start": position(text, start), "end": position(text, end)}
        self.texts[name] = text[:start] + new + text[end:]
        self.notify("textDocument/didChange", {"textDocument": {"uri": self.uri(name)},
                                               "contentChanges": [{"range": where, "text": new}]})

    def replace(self, name: str, old: str, new: str) -> None:
        start = self.texts[name].index(old)
        self.splice(name, start, start + len(old), new)

    def ask(self, method: str, name: str, at: str = "", **more: Any) -> Any:
        """`at` is some of the file's text, with a `|` for the cursor."""
        if at:
            offset = self.texts[name].index(at.replace("|", "")) + at.index("|")
            more["position"] = position(self.texts[name], offset)
        return self.request(method if "/" in method else f"textDocument/{method}",
                            {"textDocument": {"uri": self.uri(name)}, **more})

    def diagnostics(self, name: str) -> Any:
        """Asks something first, since diagnostics come before any later answer."""
        self.ask("formatting", next(iter(self.texts)))
        return self.published.get(self.uri(name), [])

    def places(self, locations: list[Any]) -> list[str]:
        """Each as FILE:LINE:TEXT."""
        return [f"{name}:{item['range']['start']['line'] + 1}:"
                + text_in(self.text(name), item["range"])
                for item in locations for name in [self.name_of(item["uri"])]]


class TestCase(harness.TestCase):
    def setUp(self) -> None:
        super().setUp()
        require_server()
        self.folder = self.folder.resolve() / "my game é"
        self.folder.mkdir()

    def connect(self) -> Client:
        client = Client(self.folder)
        self.addCleanup(lambda: self.assertIn(client.stop(), (0, 1)))
        return client

    def editor(self, text: Optional[str] = None, **options: Any) -> Client:
        """It has started, and has `text` open as game.layers."""
        client = self.connect()
        client.start(**options)
        if text is not None:
            client.open("game.layers", text)
        return client
