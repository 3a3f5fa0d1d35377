"""A small site with each kind of widget, and a static server for it."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.support.answers import EARLIEST_PASS, FIFTEEN_PASSES, JOINED_RECORD

# Sugawara against Sano, World Championship 2018, from the WTHOR database.
TOURNAMENT_GAME = (
    "f5d6c3d3c4f4f6g5e6d7f7c5b6e3c6b4b3c7e7b5c8d2a3a5a6a7c2e8e1d8a4a2f8b7f2g6g3d1h4h5h6f1e2h2g4h7"
    "h8f3h3g8g7b2a1b1h1g2g1b8a8c1"
)
ENDGAME_OPENING = "c4d2d1b4a2"  # on 4 x 4
ANNOTATED_PGN = """[Black "Ann <b>"]
[White "Bob"]

{Before the start.} 1. f5 d6 {The <i>perpendicular</i> opening.}
(1... f6 {The diagonal.} 2. e6 (2. c4 {Nested.}) f4) 2. c3! d3 *
"""
# Served under this prefix, the site gets a strict Content-Security-Policy.
STRICT_PREFIX = "/strict"

_GAMES = {"record": JOINED_RECORD, "fifteen_passes": FIFTEEN_PASSES, "early_pass": EARLIEST_PASS}
_BODIES = {
    "play": "{{ playable() }}\n\n[Elsewhere](corners.md)",
    "two-player": "{{ playable(players=2) }}",
    "pair": "{{ playable() }}\n\n{{ playable(level='easy', size=6) }}",
    "own-start": "{{ playable(start=game('f5').final) }}",
    "replay": "{{ replay(record, after=42, paste=true, caption='<i>Big</i>') }}",
    "passes": "{{ replay(fifteen_passes) }}\n\n{{ replay(early_pass) }}",
    "annotated": "{{ replay(games('annotated.pgn')[0], after=0) }}",
    "legal": "{{ puzzle(start()) }}",
    "biggest": "{{ puzzle(record.after(42), find='biggest') }}",
    "authored": "{{ puzzle(start(), answer='f5', prompt='Which <way>?', "
    "explanations={'f5': 'By <custom>.', 'd3': 'Its mirror image.'}) }}",
    "endgame": f"{{{{ puzzle(game('{ENDGAME_OPENING}', size=4).final, find='win') }}}}",
    "long": "A line.\n\n" * 30
    + "{{ puzzle(start()) }}\n\nText.\n\n{{ replay(record, paste=true) }}",
    "corners": "[Play again](play.md)",
}


def create_sample_files():
    definitions = "".join(f"{{% set {name} = game('{text}') %}}\n" for name, text in _GAMES.items())
    files = {"annotated.pgn": ANNOTATED_PGN, "site.yaml": "nav: [play.md]\n"}
    for name, body in _BODIES.items():
        layout = "layout: wide\n" * (name in ("play", "two-player"))
        files[f"{name}.md"] = f"---\ntitle: {name}\n{layout}---\n{definitions}\n{body}\n"
    return files


class _RequestHandler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path.removeprefix(STRICT_PREFIX))

    def end_headers(self):
        if self.path.startswith(STRICT_PREFIX):
            self.send_header("Content-Security-Policy", "default-src 'self'")
        super().end_headers()

    def log_message(self, *arguments):
        pass


@contextmanager
def serve_directory(directory):
    """Yield the URL of a local server for `directory`."""
    handler = partial(_RequestHandler, directory=directory)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
