"""Plays a seat of a turn-based game at random: `python bot.py LINK`. It needs `pip install websockets`."""

import json
import random
import sys
import time
from typing import Any

from websockets.sync.client import connect


def choices(part: Any) -> list[Any]:
    """Of every button, card and pile that can be clicked."""
    if isinstance(part, dict):
        own = [part["choice"]] if part.get("choice") and not part.get("refusal") else []
        return own + choices(list(part.values()))
    return [choice for item in part for choice in choices(item)] if isinstance(part, list) else []


with connect(f"ws{sys.argv[1].removeprefix('http')}socket?protocol=1&language=en") as socket:
    view: Any = None
    sent = answered = 0
    while not (view and view["scene"]["outcome"]):
        message = json.loads(socket.recv())
        view = message.get("view", view)
        answered += message["type"] == "receipt"
        if view and view["controls"]["may_move"] and answered == sent:
            clicks = [{"click": {"cell": cell}} for cell in view["controls"]["targets"]]
            buttons = [{"choose": choice} for choice in choices([view["controls"], view["scene"]])]
            request, sent = random.choice(clicks + buttons), sent + 1
            socket.send(json.dumps({"type": "request", "id": sent, "view": view["number"], "request": request}))
            time.sleep(0.02)  # The host takes 60 messages a second.
    print(view["scene"]["outcome"]["verdict"])
