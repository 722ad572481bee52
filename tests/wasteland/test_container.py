"""The Dockerfile's start command and compose.yaml's settings, behind the Caddyfile. No image is built."""

import gzip
import http.client
import json
import re
import shutil
import socket
import ssl
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.wasteland.hosts import PASSWORD, Address, Browser, League, Site, eventually

ROOT = Path(__file__).parents[2]
DOMAIN = "ledger.example.org"


def command(instruction, port):
    """A command of the Dockerfile, moved to a free port on loopback."""
    line = re.search(rf"^{instruction} [^\[]*(\[.*\])$", (ROOT / "Dockerfile").read_text(), re.MULTILINE)[1]
    return json.loads(line.replace("0.0.0.0", "127.0.0.1").replace("8000", str(port)))


def environment(service):
    named = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"][service]["environment"]
    return {name: re.sub(r"\$\{LEDGER_DOMAIN.*\}", DOMAIN, value) for name, value in named.items()}


class Caddy(Address):
    """It listens on loopback only, and signs its own certificate."""

    def __init__(self, folder, site):
        super().__init__()
        folder.mkdir()
        self.plain, self.authority = Address(), folder / "caddy/pki/authorities/local/root.crt"
        options = ["admin off", "local_certs", "skip_install_trust", "default_bind 127.0.0.1"]
        options += [f"https_port {self.port}", f"http_port {self.plain.port}"]
        (folder / "Caddyfile").write_text("\n".join(["{", *options, "}", f"import {ROOT / 'Caddyfile'}"]))
        self.env = environment("caddy") | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        self.env["LEDGER_SERVER"] = f"127.0.0.1:{site.port}"

    def connect(self):
        trust = ssl.create_default_context(cafile=self.authority)
        connection = http.client.HTTPSConnection(DOMAIN)
        connection.auto_open = False
        plain = socket.create_connection(("127.0.0.1", self.port), timeout=120)
        connection.sock = trust.wrap_socket(plain, server_hostname=DOMAIN)
        return connection

    def is_up(self):
        try:
            return super().is_up()
        except OSError:  # It has no certificate yet.
            return False


@pytest.fixture
def container(tmp_path):
    with Site(tmp_path / "data", **environment("ledger")) as site:
        program, serve, *arguments = command("CMD", site.port)
        assert (program, serve) == ("wasteland", "serve")
        yield site.serve(*arguments)


@pytest.fixture
def caddy(missing, container, tmp_path):
    if not (program := shutil.which("caddy")):
        missing("Caddy is not installed")
    caddy = Caddy(tmp_path / "caddy", container)
    with subprocess.Popen([program, "run"], cwd=tmp_path / "caddy", env=caddy.env) as process:
        try:
            eventually(lambda: process.poll() is not None or caddy.is_up())
            yield caddy
        finally:
            process.kill()


@pytest.mark.server
def test_the_owner_claims_the_site_and_the_club_plays_over_https(container, caddy):
    subprocess.run([sys.executable, *command("HEALTHCHECK", container.port)[1:]], check=True, env={})
    onward = caddy.plain.request("GET", "/", headers={"Host": DOMAIN})
    assert (onward.status_code, onward.headers["Location"].startswith(f"https://{DOMAIN}")) == (308, True)

    league = League(caddy)
    assert league.play(downed=["Tom"]).web_url.startswith(f"https://{DOMAIN}/")
    browser = Browser(caddy, Origin=f"https://{DOMAIN}").sign_in("olga")
    assert browser.cookies["sessionid"]["secure"]
    browser.headers["Accept-Encoding"] = "gzip"
    page = gzip.decompress(browser.get(f"/leagues/{league.id}/manage/").content).decode()
    assert f"https://{DOMAIN}/join/{league.invite_code}/" in page

    # Caddy believes no client about its address, so a forged one does not start a new count of wrong passwords.
    forged = Browser(caddy, Origin=f"https://{DOMAIN}", **{"X-Forwarded-For": "192.0.2.7"})
    forged.form("/sign-in/", username="ann", password=f"not {PASSWORD}")()
    assert container.column("SELECT ip_address FROM axes_accessattempt") == ["127.0.0.1"]

    container.server.terminate()
    assert container.server.wait(10) == 0
