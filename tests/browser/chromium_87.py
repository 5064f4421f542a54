"""Chromium 87, which is the web view of Qt 5.15. Debian's Python runs this with a link.

Each line on stdin is a command in JSON, and gets a line of JSON in answer.
"""

import json
import sys

from PyQt5.QtCore import QPoint, QSocketNotifier, Qt, QUrl
from PyQt5.QtTest import QTest
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication


def answer(value=None):
    print(json.dumps(value), flush=True)


def obey():
    match json.loads(sys.stdin.readline() or "[]"):
        case ["run", script]:
            view.page().runJavaScript(script, answer)
        case ["tap", x, y]:
            QTest.mouseClick(view.focusProxy(), Qt.LeftButton, pos=QPoint(x, y))
            answer()
        case _:
            application.quit()


application = QApplication(sys.argv[:1])
view = QWebEngineView()
view.resize(1280, 720)
view.loadFinished.connect(answer)
view.load(QUrl(sys.argv[1]))
view.show()
commands = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read, activated=obey)
application.exec()
