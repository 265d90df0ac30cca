"""Devices of the home network: behind a test client, or on a real loopback socket."""

import http.client
import json
import re
import ssl
from dataclasses import dataclass

from companion.kiosk.features.devices.certificate import CERTIFICATE_FILE
from companion.kiosk.features.devices.pairing import PAGE
from companion.kiosk.http.connection import HOME_NETWORK
from tests.support.browser import launch_chromium
from tests.support.kiosk import PATIENCE
from tests.support.paths import REPO

PAGE_REQUEST = {"Accept": "text/html"}
SAMPLE_HAND = REPO / "samples" / "twenty-nine.jpg"


def chromium_with_camera(playwright, folder):
    """A browser whose camera sees `SAMPLE_HAND`, and may be used without asking."""
    film = folder / "table.mjpeg"
    film.write_bytes(SAMPLE_HAND.read_bytes() * 3)
    fake_camera = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}"]
    return launch_chromium(playwright, "--use-fake-ui-for-media-stream", *fake_camera)


def stranger(kiosk, address="127.0.0.1"):
    """A test client whose requests count as coming through the home-network listener."""
    client = kiosk.core.app.test_client()
    client.environ_base |= {HOME_NETWORK: True, "REMOTE_ADDR": address}
    kiosk.core.app.config["SERVER_NAME"] = "127.0.0.1"
    return client


def fresh_code(kiosk):
    return kiosk.pairing.invitations.issue(PAGE).code


def paired(kiosk):
    client = stranger(kiosk)
    assert client.post("/_/pair", json={"code": fresh_code(kiosk)}).status_code == 200
    return client


def every_route(app):
    """Each (method, path, rule) of the route map, with something plausible for each variable."""
    for rule in app.url_map.iter_rules():
        for method in sorted(rule.methods):
            yield method, re.sub("<[^>]+>", "1", rule.rule), rule


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    content: bytes

    @property
    def json(self):
        return json.loads(self.content)


class Remote:
    """One kept-alive loopback connection, with a cookie. Given the data folder, it speaks HTTPS and checks the peer."""

    def __init__(self, port, certificate_from=None, cookie=""):
        self.cookie = cookie
        if certificate_from:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            context.load_verify_locations(certificate_from / CERTIFICATE_FILE)
            self.connection = http.client.HTTPSConnection("127.0.0.1", port, timeout=PATIENCE, context=context)
        else:
            self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)

    def send(self, method, path, body=None, headers=()):
        content = json.dumps(body).encode() if isinstance(body, dict) else body
        self.connection.request(method, path, content, {"Cookie": self.cookie, **dict(headers)})

    def receive(self):
        response = self.connection.getresponse()
        self.cookie = response.getheader("Set-Cookie", self.cookie).partition(";")[0]
        return Reply(response.status, response.headers, response.read())

    def get(self, path, headers=()):
        self.send("GET", path, None, headers)
        return self.receive()

    def post(self, path, body=None, headers=()):
        self.send("POST", path, body, headers)
        return self.receive()

    def close(self):
        self.connection.close()


def home_listener(kiosk):
    network = kiosk.pairing.network
    network.open()
    return network.listener


def paired_remote(kiosk, secure=False):
    remote = Remote(home_listener(kiosk).port, kiosk.core.options.data if secure else None)
    assert remote.post("/_/pair", {"code": fresh_code(kiosk)}).status == 200
    return remote
