#!/bin/sh
# Puts Debian's Chromium on PATH, unless a Chromium is there already.
set -eu

found() { command -v chromium || command -v chromium-browser; } >/dev/null

found && exit 0
if command -v apt-get >/dev/null; then
    [ "$(id -u)" = 0 ] && as_root=env || as_root=sudo
    echo "Installing Chromium with apt-get, once."
    $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq --yes --no-install-recommends chromium fonts-liberation >/dev/null &&
        found && exit 0
fi
echo "The browser tests need Chromium, and apt-get could not install it." >&2
echo "Install it so that chromium is on PATH, and try again." >&2
exit 1
