"""A follower that is no browser: it reads the relay's stream as it is sent."""

from http.client import HTTPConnection


class Follower:
    def __init__(self, port, path):
        self._connection = HTTPConnection("127.0.0.1", port, timeout=30)
        self._connection.request("GET", path)
        self.answer = self._connection.getresponse()

    def event(self):
        """Its name and its data, or None once the stream has ended."""
        name, data, blank = (self.answer.readline().decode() for _ in range(3))
        if not name:
            return None
        assert blank == "\n"
        return name.removeprefix("event: ")[:-1], data.removeprefix("data: ")[:-1]

    def news(self):
        return next(event for event in iter(self.event, None) if event[0] != "beat")

    def close(self):
        self.answer.close()
        self._connection.close()
