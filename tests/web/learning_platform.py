"""A stand-in for a learning platform: a local server, and the run-time scorm-again around a frame."""

import io
import json
import threading
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.making import ROOT, lacking

#: `.ci/run` installs it.
RUN_TIME = ROOT / ".venv/node_modules/scorm-again/dist/scorm12.min.js"
# Every call is noted with its reply and its error code. Those named in `refused` fail.
PLATFORM = """<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0">
<script src="/run-time.js"></script><script>
var calls = [], refused = [], API = {};
function launch(cmi, url) {
    const runTime = new Scorm12API({ lmsCommitUrl: "/commit", autocommit: false, logLevel: 5 });
    runTime.loadFromJSON({ cmi });
    for (const name of ["LMSInitialize", "LMSFinish", "LMSGetValue", "LMSSetValue", "LMSCommit"])
        API[name] = (...values) => {
            if (refused.includes(name)) return "false";
            const reply = runTime[name](...values);
            calls.push({ name, values, reply, error: runTime.LMSGetLastError() });
            return reply;
        };
    const frame = Object.assign(document.createElement("iframe"), { src: url });
    frame.style.cssText = "display: block; width: 100vw; height: 100vh; border: 0";
    document.body.append(frame);
    return new Promise((loaded) => (frame.onload = () => loaded()));
}
</script>"""


@contextmanager
def platform_serving(package):
    """Yields the port, and the list of all that the run-time commits."""
    if not RUN_TIME.exists():
        lacking("scorm-again")
    with zipfile.ZipFile(io.BytesIO(package)) as archive:
        files = {f"/package/{name}": archive.read(name) for name in archive.namelist()}
    files |= {"/": PLATFORM.encode(), "/run-time.js": RUN_TIME.read_bytes(), "/blank": b"<body>"}
    commits = []

    class Handler(BaseHTTPRequestHandler):
        def reply(self, data, kind):
            self.send_response(200)
            self.send_header("Content-Type", f"{kind}; charset=utf-8")
            self.end_headers()
            self.wfile.write(data)

        def do_GET(self):
            self.reply(
                files.get(self.path, b""), "text/javascript" if self.path.endswith(".js") else "text/html"
            )

        def do_POST(self):
            commits.append(json.loads(self.rfile.read(int(self.headers["Content-Length"])))["cmi"])
            self.reply(b'{"result": "true", "errorCode": 0}', "application/json")

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_port, commits
        finally:
            server.shutdown()
