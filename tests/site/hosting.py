"""The built site on a plain file server, under a sub-path. Each host is an origin of its own."""

import http.server
import os
import sys
import threading
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "tests/browser"), str(ROOT / "tests/support")]

SITE = Path(os.environ.get("SEABATTLE_SITE", ROOT / "build/site"))
SEABATTLE = Path(os.environ.get("SEABATTLE_BUILD", ROOT / "build/dev"), "seabattle")
SUB_PATH = "/some/sub%20path/"
IS_OFFLINE_READY = "navigator.serviceWorker.controller"


class Host:
    """Use it in a `with` block. `asked` has the paths of its requests. A request for a path that
    ends in `withheld` waits until `release` is set."""

    def __init__(self, folder=SITE):
        self.folder, self.asked, self.withheld, self.release = folder, [], None, threading.Event()

    def __enter__(self):
        host = self

        class Handler(http.server.SimpleHTTPRequestHandler):
            # Some hosts do not know this type.
            extensions_map = {".wasm": "application/octet-stream"}

            def do_GET(self):
                host.asked.append(self.path)
                if not self.path.startswith(SUB_PATH):
                    self.send_error(404)
                    return
                if host.withheld and self.path.endswith(host.withheld):
                    host.release.wait(120)
                self.path, self.directory = self.path[len(SUB_PATH) - 1:], str(host.folder)
                super().do_GET()

            def log_message(self, *_):
                pass

        class Server(http.server.ThreadingHTTPServer):
            request_queue_size = 128

            def handle_error(self, *_):
                """A browser may hang up."""

        self.server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}{SUB_PATH}"
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.release.set()
        self.server.shutdown()
        self.server.server_close()
