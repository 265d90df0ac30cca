"""This install's own certificate, which lets a phone's browser use its camera."""

from __future__ import annotations

import re
import ssl
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from companion.kiosk.files import StoredFileError, damaged, write_atomically

CERTIFICATE_FILE = "certificate.pem"
FORMAT = 1
HEADING = "Fifteen Two certificate and private key, format "  # PEM allows text before its first block

LIFE = timedelta(days=820)  # iOS refuses more than 825
RENEW_WITHIN = timedelta(days=30)
SLOW_CLOCK = timedelta(days=2)
MOST_ADDRESSES = 16


def tls_context(data: Path, addresses: Sequence[str]) -> ssl.SSLContext:
    """A context that is valid for `addresses`. The certificate is kept while it can be: a new one is a new warning."""
    path = data / CERTIFICATE_FILE
    certificate = read_certificate(path)
    named = _named_addresses(certificate) if certificate else []
    now = datetime.now(UTC)
    in_date = certificate and certificate.not_valid_before_utc < now < certificate.not_valid_after_utc - RENEW_WITHIN
    if not in_date or not set(addresses) <= set(named):
        wanted = list(dict.fromkeys([*addresses, *named[:MOST_ADDRESSES]]))
        write_atomically(path, f"{HEADING}{FORMAT}\n".encode() + _make(wanted, now))
    return _load(path)


def check_certificate(data: Path) -> None:
    """Raise `StoredFileError` if a data folder's certificate could not be used. Nothing is written."""
    read_certificate(data / CERTIFICATE_FILE)


def read_certificate(path: Path) -> x509.Certificate | None:
    """The stored certificate, having checked that its key is sound. Raises StoredFileError."""
    try:
        content = path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise StoredFileError(f"Cannot read {path}: {error.strerror or error}.") from error
    if not (heading := re.match(HEADING.encode() + rb"(\d{1,9})\s", content)):
        raise damaged(path)
    if int(heading[1]) > FORMAT:
        raise StoredFileError(f"{path} was written by a newer Fifteen Two. Upgrade, or move it away.")
    _load(path)
    try:
        certificate = x509.load_pem_x509_certificate(content)
        _named_addresses(certificate)
    except (ValueError, x509.ExtensionNotFound) as error:
        raise damaged(path) from error
    return certificate


def _load(path: Path) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(path, password="")
    except OSError as error:
        raise damaged(path) from error
    return context


def _named_addresses(certificate: x509.Certificate) -> list[str]:
    names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    return [str(address) for address in names.get_values_for_type(x509.IPAddress)]


def _make(addresses: Sequence[str], now: datetime) -> bytes:
    """A self-signed certificate and its key. It is no authority, so it can vouch for no other site."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Fifteen Two")])
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - SLOW_CLOCK)
        .not_valid_after(now + LIFE)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(IPv4Address(a)) for a in addresses]), False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return certificate.public_bytes(pem) + private
