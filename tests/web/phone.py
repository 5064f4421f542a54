"""A browser without a page: it keeps its cookie, holds a stream and sends actions."""

import json
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

PATIENCE = 30


def texts(sentences):
    return ["".join(text for _, text in parts) for _, parts in sentences]


class Phone:
    def __init__(self, link):
        self._link = urlsplit(link)
        self.address, self.path = (self._link.hostname, self._link.port), self._link.path
        self.cookie = ""
        self.cookie = self.request("GET", "").headers["set-cookie"].partition(";")[0]

    def open(self, method, route, body=None, **headers):
        headers = {"Cookie": self.cookie, "Connection": "close"} | {
            name.replace("_", "-"): value for name, value in headers.items()
        }
        connection = HTTPConnection(*self.address, timeout=PATIENCE)
        connection.request(method, route if route[:1] == "/" else self.path + route, body, headers)
        return connection.getresponse()

    def request(self, *arguments, **headers):
        with closing(self.open(*arguments, **headers)) as response:
            response.text = response.read().decode()
        return response

    def post(self, body, **headers):
        return self.request("POST", "act", body, **{"content_type": "application/json"} | headers)

    def attempt(self, do, **details):
        return self.post(json.dumps({"do": do, "turn": self.view().get("turn"), **details}))

    def act(self, do, **details):
        response = self.attempt(do, **details)
        assert response.status == 204, response.text

    def use_rules(self, rules):
        body = json.dumps({"rules": rules})
        response = self.request("POST", "rules/use", body, content_type="application/json")
        assert "mistake" not in json.loads(response.text)

    def move(self):
        self.act("move", move=self.view()["table"]["moves"][0])

    def messages(self):
        with closing(self.open("GET", "stream")) as stream:
            assert stream.status == 200
            for line in stream:
                if line.startswith(b"data: "):
                    yield json.loads(line.removeprefix(b"data: "))

    def view(self):
        return next(self.messages())["view"]

    def seat(self):
        return next(self.messages())["you"]["seat"]

    def wait_for(self, condition):
        return next(m["view"] for m in self.messages() if condition(m["view"]))
