"""A cat or a rat for `twinrig serve`, using only the contest's messages.

    python3 maze_client.py ws://127.0.0.1:8080/game/local/match/1 cat PASSWORD

It needs websocket-client (Debian: python3-websocket, PyPI: websocket-client).
"""

import json
import math
import sys

import websocket

HALF_WIDTH = 7.5  # the body's radius of 5, and a margin for a robot that lags
LOOK_AHEAD = 60
HEADINGS = range(-180, 180, 10)  # degrees to the left


def free_run(walls, heading):
    """How far the body can go along a heading before it meets a wall."""
    cos, sin = math.cos(math.radians(heading)), math.sin(math.radians(heading))
    run = LOOK_AHEAD
    for x, y in walls:
        ahead, aside = x * cos + y * sin, y * cos - x * sin
        if ahead > 0 and abs(aside) < HALF_WIDTH:
            run = min(run, ahead - math.sqrt(HALF_WIDTH**2 - aside**2))
    return max(run, 0)


def steer(rays, role):
    """The left and right motor values for one view."""
    walls = [
        (ray["distance"] * math.cos(math.radians(ray["angle"])), ray["distance"] * math.sin(math.radians(ray["angle"])))
        for ray in rays[::3]
        if ray["pickedMesh"] == "ground"
    ]
    wanted, eagerness = 0, 25
    opponent = [ray for ray in rays if ray["pickedMesh"] != "ground"]
    if opponent:
        bearing = min(opponent, key=lambda ray: ray["distance"])["angle"]
        wanted, eagerness = bearing + (0 if role == "cat" else 180), 80

    def appeal(heading):
        detour = abs((heading - wanted + 180) % 360 - 180) / 90
        run = free_run(walls, heading)
        return run - eagerness * detour if run > 3 else -math.inf

    heading = max(HEADINGS, key=appeal)
    # Slow down into turns and towards walls: a real robot does not stop at once.
    forward = min(10, free_run(walls, 0)) * max(0, 1 - abs(heading) / 60)
    turn = max(-5, min(5, heading / 8))
    return forward - turn, forward + turn


def play(url, role, password):
    socket = websocket.create_connection(f"{url}/{role}", subprotocols=[role, password], skip_utf8_validation=True)
    while True:
        message = json.loads(socket.recv())
        if message["title"] == "game_ended":
            socket.close()
            return message["content"]
        if message["title"] == "game_started":
            left, right = 0, 0  # there is no view before the first move
        elif message["title"] == "move_response":
            left, right = steer(message["distances"], role)
        else:
            continue  # wait_for_move: the server holds our move, and answers it in its turn
        socket.send(json.dumps({"title": "move", "left_motor": left, "right_motor": right}))


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit("usage: maze_client.py URL cat|rat PASSWORD")
    print(play(*sys.argv[1:]))
