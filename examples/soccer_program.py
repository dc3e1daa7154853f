"""A soccer bot on stdin and stdout: it gets behind the ball, and then runs through it.

    twinrig play soccer --bot "team1=exec:python3 examples/soccer_program.py"
"""

import math
import sys

WIDTH, HEIGHT = 100, 50


def shortest(difference, period):
    return (difference + period / 2) % period - period / 2


for line in sys.stdin:
    values = [float(value) for value in line.split()]
    direction = values[0]
    x, y = values[32:34]
    ball_x, ball_y = values[52:54]
    dx, dy = shortest(ball_x - x, WIDTH), shortest(ball_y - y, HEIGHT)
    if dx * direction < 1.5:
        dx -= 4 * direction
        dy -= math.copysign(3, dy)
    print(math.degrees(math.atan2(dy, dx)), flush=True)
