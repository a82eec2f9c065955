"""The server's side of the protocol: its life, positions, edits and malformed messages."""

import json
import os
from random import Random
from typing import Any

from commands.fmt.scribbles import random_files
from commands.lsp import client as lsp
from support import harness

AT_CURSOR = ("completion", "hover", "definition", "references", "documentHighlight",
             "prepareRename", "rename")
ABOUT_FILE = ("documentSymbol", "formatting", "codeAction")


class Life(lsp.TestCase):
    def code(self, client: lsp.Client, method: str) -> int:
        with self.assertRaises(lsp.Refusal) as caught:
            client.request(method, {})
        return int(caught.exception.args[0])

    def test_from_start_to_exit(self) -> None:
        client = self.connect()
        self.assertEqual(self.code(client, "textDocument/hover"), -32002)
        self.assertEqual(client.start()["serverInfo"]["name"], "layerc")
        self.assertEqual(self.code(client, "initialize"), -32600)
        self.assertEqual(self.code(client, "textDocument/unheardOf"), -32601)
        self.assertEqual(self.code(client, "textDocument/hover"), -32602)
        client.notify("$/cancelRequest", {"id": 1})
        self.assertIsNone(client.request("shutdown"))
        self.assertEqual(self.code(client, "textDocument/hover"), -32600)
        client.notify("exit")
        self.assertEqual(client.process.wait(60), 0)

    def test_exit_without_shutdown_fails(self) -> None:
        client = self.editor()
        client.notify("exit")
        self.assertEqual(client.process.wait(60), 1)


class Malformed(lsp.TestCase):
    def test_each_gets_an_error_and_the_server_goes_on(self) -> None:
        client = self.editor("layer a\n")
        for body, code in ((b"", -32700), (b"{", -32700), (b"\xff\0", -32700), (b"{} x", -32700),
                           (b"[" * 100000, -32700), (b"[]", -32600), (b"{}", -32600),
                           (b'{"id": 7, "method": 3}', -32600),
                           (b'{"id": {}, "method": "shutdown"}', -32600)):
            client.send_body(body)
            self.assertEqual(client.response()["error"]["code"], code, body[:40])
        for header in (b"Content-Type: x", b"Content-Length: -1", b"Content-Length: many",
                       b"Content-Length: " + b"9" * 30):
            client.send_bytes(header + b"\r\n\r\n{}")
            self.assertEqual(client.response()["error"]["code"], -32700, header)
            self.assertEqual(client.diagnostics("game.layers"), [])

    def test_a_length_that_is_too_short_costs_one_message(self) -> None:
        client = self.editor("layer a\n")
        client.send_bytes(b'Content-Length: 5\r\n\r\n{"method": "exit"}')
        self.assertEqual(client.response()["error"]["code"], -32700)
        self.assertEqual(client.diagnostics("game.layers"), [])

    def test_a_message_may_come_a_byte_at_a_time(self) -> None:
        client = self.editor()
        body = json.dumps({"id": 'é "x"', "method": "shutdown"}).encode()
        for byte in b"content-length:%d\r\nContent-Type: a\r\n\r\n%s" % (len(body), body):
            client.send_bytes(bytes([byte]))
        self.assertEqual(client.response(), {"jsonrpc": "2.0", "id": 'é "x"', "result": None})

    def test_parameters_of_the_wrong_type(self) -> None:
        client = self.editor("layer a\n")
        document = {"uri": client.uri("game.layers")}
        for wrong in None, -1, 1.5, "x", [], {"line": "0", "character": -1}:
            for method in *AT_CURSOR, "codeAction":
                with self.assertRaisesRegex(lsp.Refusal, "-32602"):
                    client.ask(method, "game.layers", position=wrong, range=wrong)
            client.notify("textDocument/didOpen", {"textDocument": wrong})
            client.notify("textDocument/didChange",
                          {"textDocument": document, "contentChanges": [wrong]})
        self.assertEqual(client.ask("formatting", "game.layers"), [])
        self.assertEqual(len(client.logged), 12)

    def test_an_included_pipe_is_not_read(self) -> None:
        os.mkfifo(self.folder / "pipe.layers")
        client = self.editor('include "pipe.layers"\nlayer a\n')
        self.assertEqual([item["code"] for item in client.diagnostics("game.layers")],
                         ["cannot-read"])


class Text(lsp.TestCase):
    def test_columns_are_utf16_unless_agreed_otherwise(self) -> None:
        for offered, agreed, column in (([], "utf-16", 15), (["x", "utf-8"], "utf-8", 18),
                                        (["utf-32", "utf-16"], "utf-32", 14)):
            client = self.connect()
            result = client.start({"general": {"positionEncodings": offered}})
            self.assertEqual(result["capabilities"]["positionEncoding"], agreed)
            client.open("game.layers", '# x\r\nlayer a "é😀", a\n')
            at = {"line": 1, "character": column}
            self.assertEqual(client.diagnostics("game.layers")[0]["range"]["start"], at)
            self.assertEqual(client.ask("prepareRename", "game.layers", position=at)["start"], at)

    def test_random_edits_keep_both_sides_in_step(self) -> None:
        """The text is all comments. With a fault at each end, formatting sends it all back."""
        random = Random(1)
        client = self.editor(" #\n#x ")
        for _ in range(300):
            text = client.texts["game.layers"]
            stops = [i for i in range(2, len(text) - 1) if text[i - 1] not in "\r\n"]
            start, end = sorted(random.choices(stops, k=2))
            new = "".join(random.choices(["a", "é", "😀", "\0", "\n#", "\r\n#", "\r#"], k=6))
            client.splice("game.layers", start, end if random.random() < 0.05 else start, new)
        sent_back = client.ask("formatting", "game.layers")[0]["newText"]
        self.assertEqual(sent_back.splitlines(), client.texts["game.layers"].strip().splitlines())

    def test_every_question_about_half_typed_text_gets_an_answer(self) -> None:
        for seed in range(int(os.environ.get("LAYERC_SEEDS", 6))):
            random, files = Random(seed), random_files(seed)
            for name, text in files.items():
                self.write(name, text)
            client = self.editor(files["game.layers"])
            for _ in range(25):
                whole = files["game.layers"]
                cut = random.randrange(len(whole))
                text = whole[:cut] + whole[cut + random.choice([0, 1, 9, 200, len(whole)]):]
                client.splice("game.layers", 0, len(client.texts["game.layers"]), text)
                self.ask_everything(client, text, lsp.position(text, cut))

    def ask_everything(self, client: lsp.Client, text: str, at: Any) -> None:
        for method in *AT_CURSOR, *ABOUT_FILE:
            try:
                result = client.ask(method, "game.layers", position=at, newName="fresh",
                                    range={"start": at, "end": at})
            except lsp.Refusal as refusal:
                self.assertEqual(refusal.args[0], -32803)
                continue
            for symbol in result if method == "documentSymbol" else []:
                self.assertEqual(lsp.text_in(text, symbol["selectionRange"]), symbol["name"])
                self.assertIn(symbol["name"], lsp.text_in(text, symbol["range"]))


if __name__ == "__main__":
    harness.main()
