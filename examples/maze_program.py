"""A bot on stdin and stdout: it drives straight on, and turns left when something is in the way.

    twinrig play maze --bot cat --bot "exec:python3 examples/maze_program.py"
"""

import json
import sys


def move(left, right):
    print(json.dumps({"title": "move", "left_motor": left, "right_motor": right}), flush=True)


for line in sys.stdin:
    message = json.loads(line)
    if message["title"] == "game_started":
        move(0, 0)  # there is no view before the first move
    elif message["title"] == "move_response":
        rays = message["distances"]
        if min(ray["distance"] for ray in rays[-45:] + rays[:46]) > 11:
            move(10, 10)
        else:
            move(-5, 5)
    elif message["title"] == "game_ended":
        print(message["content"], file=sys.stderr)  # stdout is for moves only
