"""Starting WebKitGTK and Firefox, each with a home of its own and no use for the network."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager, suppress

import pytest

# Marionette's own profile already has no updates, telemetry or first-run pages. With no DNS, nothing else gets out.
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "gfx.webrender.software": True,
    "media.navigator.streams.fake": True,
    "media.navigator.permission.disabled": True,
}
WIDTH, HEIGHT = 500, 1000  # as narrow as both will go


def program(name, package):
    return shutil.which(name) or pytest.skip(f"needs {name}, from Debian's {package}")


def home_at(folder):
    kinds = ("CACHE", "CONFIG", "DATA")
    return {"HOME": str(folder), **{f"XDG_{kind}_HOME": str(folder / kind.lower()) for kind in kinds}}


@contextmanager
def virtual_screen():
    command = (program("Xvfb", "xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1200x24")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class WebKit:
    """Through Selenium, which looks for no driver of its own when it is given one."""

    has_camera = False  # it has a mock one, but GStreamer can deadlock on playing that

    def __init__(self, folder, cleanup: ExitStack):
        path = program("WebKitWebDriver", "webkit2gtk-driver")
        webkitgtk = pytest.importorskip("selenium.webdriver.webkitgtk.webdriver")
        screen = {"DISPLAY": cleanup.enter_context(virtual_screen()), "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        plain = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "GSETTINGS_BACKEND": "memory"}
        service = webkitgtk.Service(path, env={**os.environ, **home_at(folder), **screen, **plain})
        options = webkitgtk.Options()
        options.accept_insecure_certs = True
        self.driver = cleanup.enter_context(webkitgtk.WebDriver(options, service))
        self.driver.set_window_size(WIDTH, HEIGHT)
        self.go = self.driver.get
        errors = pytest.importorskip("selenium.common.exceptions")
        self.redrawn = (errors.StaleElementReferenceException, errors.ElementClickInterceptedException)
        self._unloaded = errors.NoSuchFrameException

    def run(self, script, *arguments):
        """The script's result, or None if the page went away meanwhile."""
        with suppress(self._unloaded):
            return self.driver.execute_script(script, *arguments)


class Firefox:
    """Through Mozilla's own client, as Debian has no geckodriver."""

    has_camera = True

    def __init__(self, folder, cleanup: ExitStack):
        path = program("firefox-esr", "firefox-esr")
        marionette = pytest.importorskip("marionette_driver.marionette")
        with pytest.MonkeyPatch.context() as patch:
            for name, value in {**home_at(folder), "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}.items():
                patch.setenv(name, value)
            self.driver = marionette.Marionette(
                app="fxdesktop",
                bin=os.path.realpath(path),
                port=0,
                headless=True,
                prefs=FIREFOX_PREFERENCES,
                workspace=str(folder),
                gecko_log=str(folder / "gecko.log"),
            )
        cleanup.callback(self.driver.cleanup)
        self.driver.start_session({"acceptInsecureCerts": True})
        self.driver.set_window_rect(width=WIDTH, height=HEIGHT)
        self.go = self.driver.navigate
        self.redrawn = (marionette.errors.StaleElementException, marionette.errors.ElementClickInterceptedException)
        self._script_error = marionette.errors.JavascriptException

    def run(self, script, *arguments):
        try:
            return self.driver.execute_script(script, arguments, sandbox=None)
        except self._script_error as error:
            if "Document was unloaded" not in str(error):
                raise
