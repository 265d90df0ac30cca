import pytest

from tests.support.devices import PAGE_REQUEST, every_route, paired


@pytest.mark.parametrize("host", ["localhost", "localhost:8152", "127.0.0.1:1", "LOCALHOST:8152", "[::1]:8152"])
def test_the_kiosk_answers_to_its_own_names(client, host):
    assert client.get("/_/camera", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["other.test", "localhost.other.test", "127.0.0.1.other.test:8152", "localhost:x", ""])
def test_no_other_name_is_answered(kiosk, client, host):
    for asker in (client, paired(kiosk)):
        assert asker.get("/_/camera", headers={"Host": host}).status_code == 400


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.test"},
        {"Origin": "http://localhost:3000"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
    ],
    ids=str,
)
def test_no_route_serves_another_site(client, headers):
    for method, path, _ in every_route(client.application):
        assert client.open(path, method=method, headers=headers).status_code == 403, (method, path)


def test_another_site_may_link_to_a_page_but_not_post_a_form(client):
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert client.get("/", headers=link).status_code == 200
    assert client.post("/_/devices/invitation", headers=link).status_code == 403


def test_the_kiosks_own_pages_may_post(client):
    headers = {"Origin": "http://localhost", "Sec-Fetch-Site": "same-origin"}
    assert client.post("/_/camera/pause", json={"paused": True}, headers=headers).status_code == 200


def test_every_page_has_a_strict_policy(client):
    paths = [path for method, path, _ in every_route(client.application) if method == "GET"]
    for path in [*paths, "/nowhere"]:
        headers = client.get(path, headers=PAGE_REQUEST).headers
        policy = dict(part.split(" ", 1) for part in headers["Content-Security-Policy"].split("; "))
        assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
        assert policy["script-src"] == policy["style-src"] == policy["connect-src"] == "'self'"
        assert headers["Cross-Origin-Resource-Policy"] == "same-origin"
        assert "Access-Control-Allow-Origin" not in headers


def test_errors_have_one_shape(client):
    assert client.get("/api/nowhere").json == {"error": "There is nothing at this address."}
    wrong_method = client.put("/_/camera/pause")
    assert (wrong_method.status_code, list(wrong_method.json)) == (405, ["error"])
    assert "POST" in wrong_method.allow
    assert "<p>There is nothing at this address.</p>" in client.get("/nowhere", headers=PAGE_REQUEST).text
