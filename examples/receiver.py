"""Saves each document that Cloud Paper receives into a folder, and acks it.

Subscribe a connection to item.received, then:

    CLOUDPAPER_WEBHOOK_SECRET=whs_... python3 receiver.py FOLDER PORT
"""

import hashlib
import hmac
import json
import os
import sys
import tempfile
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

SECRET = os.environ.get("CLOUDPAPER_WEBHOOK_SECRET", "")
if not SECRET or len(sys.argv) != 3:
    sys.exit(__doc__)
FOLDER, PORT = Path(sys.argv[1]), int(sys.argv[2])

EXTENSIONS = {"application/pdf": "pdf", "image/jpeg": "jpg", "image/png": "png", "image/tiff": "tif"}


def is_genuine(headers, body):
    timestamp = headers.get("X-CloudPaper-Timestamp", "")
    digest = hmac.new(SECRET.encode(), timestamp.encode() + b"." + body, hashlib.sha256)
    expected = f"sha256={digest.hexdigest()}".encode()
    given = headers.get("X-CloudPaper-Signature", "").encode()
    return hmac.compare_digest(expected, given) and abs(time.time() - int(timestamp)) <= 300


def follow(link, method):
    """The answer's body, or None if the item no longer waits for an ack."""
    try:
        with urlopen(Request(link, method=method), timeout=60) as answer:
            return answer.read()
    except HTTPError as error:
        if error.code == 404:
            print(f"{method} gave 404. Was the item acked already?", file=sys.stderr)
            return None
        raise


def take(event):
    """Safe to repeat, since the same item always goes to the same file."""
    document = follow(event["download_url"], "GET")
    if document is None:
        return
    if hashlib.sha256(document).hexdigest() != event["sha256"]:
        raise ValueError("the download has another hash")
    with tempfile.NamedTemporaryFile(dir=FOLDER, suffix=".part", delete=False) as file:
        file.write(document)
        file.flush()
        os.fsync(file.fileno())
    os.replace(file.name, FOLDER / f"{event['item_id']}.{EXTENSIONS[event['mime']]}")
    follow(event["ack_url"], "POST")


class Handler(BaseHTTPRequestHandler):
    timeout = 30

    def do_POST(self):
        self.send_response(self.receive())
        self.end_headers()

    def receive(self):
        length = self.headers.get("Content-Length", "")
        if not length.isdecimal() or int(length) > 900 * 1024:
            return 400
        body = self.rfile.read(int(length))
        if not is_genuine(self.headers, body):
            return 401
        event = json.loads(body)
        try:
            if event["event"] == "item.received":
                take(event)
        except (OSError, ValueError) as error:
            self.log_error("%s", error)
            return 500  # So the event comes again, with new links.
        return 204


FOLDER.mkdir(parents=True, exist_ok=True)
server = ThreadingHTTPServer(("127.0.0.1", PORT), Handler)
print(f"Listening at http://127.0.0.1:{server.server_port}", file=sys.stderr)
server.serve_forever()
