"""A real WebKit on a display of its own. Run as a module, it installs what is missing."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

from selenium.common import exceptions
from selenium.webdriver import Proxy, Remote, WebKitGTKOptions
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

from tests.client import PATIENCE
from tests.processes import free_port, install, is_listening, running

_PACKAGES = {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
_NOT_YET = (
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
    exceptions.ElementNotInteractableException,
    exceptions.ElementClickInterceptedException,
)


def missing():
    """The Debian packages that are still to be installed."""
    return [package for program, package in _PACKAGES.items() if not shutil.which(program)]


def until(condition, what):
    wait = WebDriverWait(None, PATIENCE, poll_frequency=0.05, ignored_exceptions=_NOT_YET)
    return wait.until(lambda _: condition(), f"Gave up waiting for {what}")


# The driver has no console log and no script that runs before a page's own. But a pop-up keeps
# the listeners that an opener of the same origin gives it, so they hear it from its first line.
# It also has no toolbar, which would keep it wider than a phone.
_OPEN = """
const [url, width, height] = arguments;
const page = open(url, "_blank", `popup,width=${width},height=${height}`);
const problems = (page.problems = []);
const hear = (type, say) => page.addEventListener(type, (e) => problems.push(say(e)), true);
hear("error", (e) => e.message ?? `Not loaded: ${e.target.src ?? e.target.href}`);
hear("unhandledrejection", (e) => `Rejected: ${e.reason}`);
hear("securitypolicyviolation", (e) => `Against ${e.violatedDirective}: ${e.blockedURI}`);
page.console.error = (...parts) => problems.push(parts.join(" "));
"""


class Browser:
    def __init__(self, driver):
        self._driver, self._opener = driver, driver.current_window_handle

    def open(self, server, path, size):
        driver = self._driver
        driver.switch_to.window(self._opener)
        driver.get(f"{server.url}/healthz")
        others = set(driver.window_handles)
        driver.execute_script(_OPEN, path, *size)
        (handle,) = until(lambda: set(driver.window_handles) - others, "a new window")
        window = Window(driver, handle)
        window.find("#page > *")
        return window


class Window:
    def __init__(self, driver, handle):
        self._driver, self._handle = driver, handle

    @property
    def driver(self):
        """The driver, turned to this window."""
        if self._driver.current_window_handle != self._handle:
            self._driver.switch_to.window(self._handle)
        return self._driver

    @property
    def problems(self):
        return self.driver.execute_script("return problems")

    def find(self, selector):
        return until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def shows(self, selector, *texts):
        """Waits until the matching elements have just these texts."""
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        until(
            lambda: self.driver.execute_script(script, selector) == list(texts),
            f"{texts} in {selector}",
        )

    def type(self, selector, text):
        field = self.find(selector)
        field.send_keys(text)
        until(lambda: field.get_property("value") == text, f"{text!r} in {selector}")

    def press(self, label):
        self.click(f'//button[normalize-space() = "{label}" and not(@disabled)]', By.XPATH)

    def click(self, selector, by=By.CSS_SELECTOR):
        def clicked():
            self.driver.find_element(by, selector).click()
            return True

        until(clicked, f"a click on {selector}")


@contextmanager
def launch(folder):
    """All that the browser writes goes into `folder`."""
    with ExitStack() as stack:
        log = stack.enter_context((folder / "output.log").open("w"))
        display = stack.enter_context(_display(log))
        # Built from nothing, so that no proxy, desktop or profile of the user's is found.
        variables = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "GIO_USE_PROXY_RESOLVER": "dummy",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # With no GPU, it only takes the processor.
        }
        port = free_port()
        command = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
        stack.enter_context(running(command, log, env=variables))
        until(lambda: is_listening(port), "WebKitWebDriver")
        options = WebKitGTKOptions()
        options.add_argument("--automation")
        options.add_argument("--javascript-can-open-windows-automatically=true")
        # A remote driver, since only local ones call on Selenium Manager.
        url = f"http://127.0.0.1:{port}"
        config = ClientConfig(url, proxy=Proxy({"proxyType": "DIRECT"}), timeout=2 * PATIENCE)
        driver = Remote(RemoteConnection(client_config=config), options=options)
        stack.callback(driver.quit)
        yield Browser(driver)


@contextmanager
def _display(log):
    """Xvfb picks a free display, and names it once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    with running(command, log, stdout=subprocess.PIPE, text=True) as xvfb:
        number = xvfb.stdout.readline().strip()
        assert number, f"Xvfb did not start: see {log.name}"
        yield f":{number}"


if __name__ == "__main__" and (packages := missing()):
    install(packages)
