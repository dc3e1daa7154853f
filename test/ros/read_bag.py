"""Reads a ROS 2 bag with rosbags, and prints what a user of ROS would find in it, as JSON."""
import json
import math
import sys
from pathlib import Path

import numpy as np
from rosbags.highlevel import AnyReader
from rosbags.typesys import Stores, get_typestore

jazzy = get_typestore(Stores.ROS2_JAZZY)
topics, links, scans, grid = {}, {}, [], None


def planar(position, rotation):
    return complex(position.x, position.y), complex(rotation.w, rotation.z) ** 2


def on_map(frame, stamp):
    """A frame's place and direction, by transforms that are static or have this very stamp."""
    place, way = 0, 1
    while frame != "map":
        frame, (shift, turn) = links.get((frame, None)) or links[frame, stamp]
        place, way = shift + turn * place, turn * way
    return place, way


with AnyReader([Path(sys.argv[1])]) as reader:
    for connection, _, data in reader.messages():
        message = reader.deserialize(data, connection.msgtype)
        # The definitions in the bag must be ROS's own.
        assert reader.typestore.hash_rihs01(connection.msgtype) == jazzy.hash_rihs01(connection.msgtype)
        kind = connection.msgtype.split("/")[-1]
        [qos] = connection.ext.offered_qos_profiles
        topic = topics.setdefault(connection.topic, {"type": kind, "count": 0, "durability": qos.durability.name})
        topic["count"] += 1
        assert topic["count"] <= connection.msgcount
        if kind == "TFMessage":
            for one in message.transforms:
                stamp = None if connection.topic == "/tf_static" else (one.header.stamp.sec, one.header.stamp.nanosec)
                links[one.child_frame_id, stamp] = one.header.frame_id, planar(one.transform.translation, one.transform.rotation)
        elif kind == "LaserScan":
            scans.append(message)
        elif kind == "OccupancyGrid":
            grid = message
        elif kind == "Range":
            topic.update(frame=message.header.frame_id, least=min(topic.get("least", 99), float(message.range)))
        elif kind in ("Odometry", "Twist"):
            twist = message.twist.twist if kind == "Odometry" else message
            topic["fastest"] = max(topic.get("fastest", 0), twist.linear.x)

hits = []
for scan in scans:
    ranges = np.array(scan.ranges)
    angles = np.linspace(scan.angle_min, scan.angle_max, len(ranges))
    assert scan.angle_increment > 0 and math.isclose(angles[1] - angles[0], scan.angle_increment, rel_tol=1e-4)
    seen = np.isfinite(ranges)
    assert (ranges[~seen] == np.inf).all() and (ranges[seen] >= scan.range_min).all()
    place, way = on_map(scan.header.frame_id, (scan.header.stamp.sec, scan.header.stamp.nanosec))
    hits += list((place + way * ranges[seen] * np.exp(1j * angles[seen]))[::20])

misses = []
if hits:
    rows, columns = np.nonzero(np.reshape(grid.data, (grid.info.height, grid.info.width)) == 100)
    corner, _ = planar(grid.info.origin.position, grid.info.origin.orientation)
    walls = corner + (columns + 0.5 + 1j * (rows + 0.5)) * grid.info.resolution
    misses = [np.abs(walls - hit).min() for hit in hits]
shapes = {(scan.header.frame_id, len(scan.ranges), scan.angle_min) for scan in scans}
frames = {child: parent for (child, _), (parent, _) in links.items()}
miss = float(np.percentile(misses, 90)) if misses else None
print(json.dumps({"topics": topics, "frames": frames, "scanShapes": len(shapes), "scanMiss": miss}))
