import os
from datetime import timedelta

import pytest
from cryptography import x509
from cryptography.x509.oid import ExtendedKeyUsageOID

from companion.kiosk import StoredFileError
from companion.kiosk.features.devices import certificate as certificate_module
from companion.kiosk.features.devices.certificate import read_certificate, tls_context
from tests.support.devices import paired, paired_remote


def made(folder, *addresses):
    tls_context(folder, addresses)
    return read_certificate(folder / "certificate.pem")


def extension(certificate, kind):
    return certificate.extensions.get_extension_for_class(kind).value


def test_it_is_what_ios_asks_for_and_is_no_authority(tmp_path):
    certificate = made(tmp_path, "127.0.0.1")
    assert [str(name.value) for name in extension(certificate, x509.SubjectAlternativeName)] == ["127.0.0.1"]
    assert list(extension(certificate, x509.ExtendedKeyUsage)) == [ExtendedKeyUsageOID.SERVER_AUTH]
    assert certificate.signature_hash_algorithm.name == "sha256"
    assert certificate.not_valid_after_utc - certificate.not_valid_before_utc <= timedelta(days=825)
    assert not extension(certificate, x509.BasicConstraints).ca
    assert os.name == "nt" or (tmp_path / "certificate.pem").stat().st_mode & 0o077 == 0


def test_it_is_kept_until_there_is_a_new_address(tmp_path):
    home = made(tmp_path, "127.0.0.1")
    assert made(tmp_path, "127.0.0.1") == home
    club = made(tmp_path, "127.0.0.2")
    assert club != home
    assert made(tmp_path, "127.0.0.1") == club


def test_it_is_renewed_before_it_runs_out(tmp_path, monkeypatch):
    monkeypatch.setattr(certificate_module, "LIFE", timedelta(days=29))
    assert made(tmp_path, "127.0.0.1") != made(tmp_path, "127.0.0.1")


def test_version_1_opens_and_a_newer_one_is_left_alone(tmp_path):
    """The file is put together here, since a private key has no place in a repository."""
    certificate = made(tmp_path, "127.0.0.1")
    path = tmp_path / "certificate.pem"
    blocks = path.read_bytes().partition(b"\n")[2]
    path.write_bytes(b"Fifteen Two certificate and private key, format 1\n" + blocks)
    assert made(tmp_path, "127.0.0.1") == certificate
    path.write_bytes(newer := b"Fifteen Two certificate and private key, format 2\n" + blocks)
    with pytest.raises(StoredFileError, match="newer"):
        made(tmp_path, "127.0.0.2")
    assert path.read_bytes() == newer


def test_a_damaged_one_is_left_alone_and_plain_http_goes_on(kiosk, client):
    made(kiosk.core.options.data, "127.0.0.1")
    path = kiosk.core.options.data / "certificate.pem"
    path.write_bytes(cut := path.read_bytes()[:-100])
    assert paired_remote(kiosk).get("/").status == 200
    assert "damaged" in client.get("/_/devices").json["https_fault"]
    assert paired(kiosk).post("/_/phone/secure").status_code == 409
    assert path.read_bytes() == cut
