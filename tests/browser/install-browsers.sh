#!/bin/sh
# Installs from Debian whatever the browser tests need and cannot find.
set -eu

has() { command -v "$1" >/dev/null; }

missing() {
    has chromium || has chromium-browser || echo chromium fonts-liberation
    has WebKitWebDriver || echo webkit2gtk-driver
    has Xvfb || echo xvfb
    has npm || echo npm
    # The web view of Qt 5.15 is Chromium 87.
    /usr/bin/python3 -c "import PyQt5.QtWebEngineWidgets" 2>/dev/null ||
        echo python3-pyqt5.qtwebengine
}

packages=$(missing | xargs)
[ -z "$packages" ] && exit 0
if has apt-get; then
    [ "$(id -u)" = 0 ] && as_root=env || as_root=sudo
    echo "Installing with apt-get, once: $packages"
    $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq --yes --no-install-recommends $packages >/dev/null &&
        [ -z "$(missing)" ] && exit 0
fi
echo "The browser tests need what these Debian packages hold: $(missing | xargs)" >&2
echo "apt-get could not install them. Install them, and try again." >&2
exit 1
