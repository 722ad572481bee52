"""The password reset, through a mail server on loopback."""

import email
import email.policy
import re
import socket
import ssl
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.club import ok
from tests.wasteland.hosts import PASSWORD, Browser, Player, free_port
from wasteland import mail
from wasteland.accounts.models import User

ADDRESS, NEW = "emile@club.example", "three-headed-calf"
LOGIN = "ledger:p%40ss@127.0.0.1"


class Mailbox:
    def __init__(self):
        self.port, self.letters = free_port(), []

    async def handle_DATA(self, server, session, envelope):
        letter = email.message_from_bytes(envelope.content, policy=email.policy.default)
        self.letters.append((envelope.mail_from, envelope.rcpt_tos, letter.get_content()))
        return "250 OK"

    def link(self):
        return urlsplit(re.search(r"http\S+", self.letters[-1][2])[0])


def check_login(server, session, envelope, mechanism, sent):
    return AuthResult(success=(sent.login, sent.password) == (b"ledger", b"p@ss"), handled=False)


@pytest.fixture
def mail_server(monkeypatch, tmp_path):
    """Call with "plain", "starttls" or "tls". Its certificate is trusted."""
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    kinds = {
        "plain": {},
        "starttls": {"tls_context": context, "require_starttls": True, "auth_required": True},
        "tls": {"ssl_context": context, "auth_require_tls": False},
    }

    def start(kind):
        box = Mailbox()
        server = Controller(
            box,
            "127.0.0.1",
            box.port,
            ready_timeout=60,
            server_hostname="mail",
            authenticator=check_login,
            **kinds[kind],
        )
        server.start()
        running.callback(server.stop)
        return box

    with ExitStack() as running:
        yield start


@pytest.fixture
def send_through(db, settings):
    """Call with an `EMAIL_URL`."""
    User.objects.create_user("Émile", ADDRESS, PASSWORD)

    def configure(url):
        for name, value in (mail.settings_for(url) | {"MAIL_CONFIGURED": True}).items():
            setattr(settings, name, value)

    return configure


def test_a_locked_out_player_resets_the_password_on_a_real_site(mail_server, site):
    box = mail_server("starttls")
    site.env |= {"EMAIL_URL": f"smtp+tls://{LOGIN}:{box.port}", "WASTELAND_MAIL_FROM": "ledger@club.example"}
    site.env["SSL_CERT_FILE"] = ssl.get_default_verify_paths().cafile
    emile, phone = site.serve().player("Émile"), Browser(site)
    ok(emile.post("account/", {"current_password": PASSWORD, "email": ADDRESS}))
    *_, last = (Player(site).post("tokens/", {"username": "Émile", "password": "guess"}) for _ in range(10))
    assert last.status_code == 429

    for address in ("nobody@club.example", ADDRESS.upper()):
        assert phone.form("/password/reset/", email=address)().status_code == 302
    ((sender, recipients, text),) = box.letters
    assert (sender, recipients, box.link().netloc) == ("ledger@club.example", [ADDRESS], f"127.0.0.1:{site.port}")
    assert "a new password for Émile" in text
    page = phone.get(box.link().path).headers["Location"]
    assert phone.form(page, new_password1=NEW, new_password2=NEW)().status_code == 302

    tries = [phone.form("/sign-in/", username="émile", password=each)().status_code for each in (PASSWORD, NEW)]
    assert (tries, emile.get("account/").status_code) == ([200, 302], 401)
    assert "That link is used up" in Browser(site).get(box.link().path).text


@pytest.mark.parametrize(
    ("kind", "start"), [("plain", "smtp://127.0.0.1"), ("starttls", f"smtps://{LOGIN}"), ("tls", f"smtp+ssl://{LOGIN}")]
)
def test_each_kind_of_server_gets_the_letter(mail_server, send_through, client, kind, start):
    box = mail_server(kind)
    send_through(f"{start}:{box.port}")
    client.post("/password/reset/", {"email": ADDRESS})
    assert "Set the password" in client.get(box.link().path, follow=True).text


def test_smtps_speaks_tls_at_once_on_the_port_for_that(mail_server, send_through, client, monkeypatch):
    for url in ("smtps://mail.example", "smtps://mail.example:465", "smtp+tls://mail.example:465"):
        found = mail.settings_for(url)
        assert (found["EMAIL_PORT"], found["EMAIL_USE_SSL"], found["EMAIL_USE_TLS"]) == (465, True, False)
    box = mail_server("tls")
    # Only root may listen on the real one.
    monkeypatch.setattr(mail, "IMPLICIT_TLS_PORT", box.port)
    send_through(f"smtps://{LOGIN}:{box.port}")
    client.post("/password/reset/", {"email": ADDRESS})
    assert len(box.letters) == 1


@pytest.mark.parametrize(("own_roots", "letters"), [(False, 1), (True, 0)])
def test_certifis_roots_serve_only_a_python_with_none(
    mail_server, send_through, client, monkeypatch, tmp_path, own_roots, letters
):
    box = mail_server("tls")
    monkeypatch.setattr("certifi.where", lambda: str(tmp_path / "authority.pem"))
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "own.pem"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path / "nowhere"))
    if own_roots:
        trustme.CA().cert_pem.write_to_path(tmp_path / "own.pem")
    send_through(f"smtp+ssl://{LOGIN}:{box.port}")
    client.post("/password/reset/", {"email": ADDRESS})
    assert len(box.letters) == letters


def check_failure_is_told(client):
    for address in (ADDRESS, "nobody@club.example"):
        page = client.post("/password/reset/", {"email": address})
        assert (page.status_code, "cannot send e-mail just now" in page.text) == (503, True)


def test_a_silent_server_is_given_up(send_through, client, monkeypatch, caplog):
    monkeypatch.setattr(mail, "TIMEOUT_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        send_through(f"smtp://127.0.0.1:{silent.getsockname()[1]}")
        check_failure_is_told(client)
    assert "timed out" in caplog.text


def test_a_wrong_mail_password_is_logged(mail_server, send_through, client, caplog):
    send_through(f"smtp+tls://ledger:wrong@127.0.0.1:{mail_server('starttls').port}")
    check_failure_is_told(client)
    assert "the mail server in EMAIL_URL failed: (535" in caplog.text
