"""Talks to an Oddsbox server, and tries again when an answer is lost."""

import http.client
import json
import sys
import time
import urllib.error
import urllib.request
import uuid

PAUSES = [0.5, 1, 2, 4, 8]  # seconds between tries
TRY_LATER = [429, 502, 503, 504]


class Problem(Exception):
    """The server said no, or could not be reached."""


class Oddsbox:
    def __init__(self, address):
        self.address = address.strip().rstrip("/")
        if "://" not in self.address:
            self.address = "http://" + self.address
        self.token = None

    def get(self, path):
        return self.send(urllib.request.Request(f"{self.address}/v1/{path}"))

    def post(self, path, body):
        # Every try has the same key. If the server has seen it, it repeats its answer and does not roll again.
        headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
        return self.send(urllib.request.Request(f"{self.address}/v1/{path}", json.dumps(body).encode(), headers))

    def send(self, request):
        if self.token:
            request.add_header("Authorization", f"Bearer {self.token}")
        for pause in PAUSES + [None]:
            asked_to_wait = ""
            try:
                with urllib.request.urlopen(request, timeout=20) as answer:
                    return json.load(answer)
            except urllib.error.HTTPError as refusal:
                if refusal.code not in TRY_LATER:
                    raise Problem(reason_for(refusal)) from None
                trouble, asked_to_wait = refusal, refusal.headers.get("Retry-After", "")
            except (OSError, http.client.HTTPException) as error:
                trouble = error
            except ValueError:
                raise Problem(f"{self.address} does not answer like Oddsbox") from None
            if pause is None:
                raise Problem(f"No answer from {self.address}: {trouble}")
            print(f"Trying again: {trouble}", file=sys.stderr)
            time.sleep(int(asked_to_wait) if asked_to_wait.isdigit() else pause)


def reason_for(refusal):
    try:
        return json.load(refusal)["detail"]
    except (ValueError, KeyError):
        return f"{refusal.url} answered {refusal}"
