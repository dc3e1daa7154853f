"""Writes ROS 2 bags with rosbags, which shares no code with twinrig.

Standard input is a JSON list of bags. Each has a folder and its messages as [topic, type, receipt time, fields].
"""
import json
import sys

import lz4.frame
import numpy as np
from rosbags.interfaces import Nodetype
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer
from rosbags.typesys import Stores, get_typestore

stores = {}


def build(store, node, value):
    """A field that is left out is zero or empty. Text stands for a number that JSON cannot hold."""
    kind, detail = node
    if kind == Nodetype.NAME:
        fields = store.fielddefs[detail][1]
        return store.types[detail](*(build(store, part, (value or {}).get(name)) for name, part in fields))
    if kind == Nodetype.BASE:
        return value or "" if detail[0] == "string" else float(value or 0) if "float" in detail[0] else value or 0
    item, length = detail
    if item[0] == Nodetype.NAME:
        return [build(store, item, one) for one in value or []]
    return np.array([float(one) for one in value or [0] * length], dtype=item[1][0])


for bag in json.load(sys.stdin):
    name = "ROS2_" + bag.get("distribution", "humble").upper()
    store = stores.get(name) or stores.setdefault(name, get_typestore(Stores[name]))
    compression = bag.get("compression", "none")
    writer = Writer(bag["folder"], version=9, storage_plugin=StoragePlugin[bag.get("storage", "sqlite3").upper()])
    writer.set_compression(CompressionMode["STORAGE" if compression == "lz4" else compression.upper()], CompressionFormat.ZSTD)
    with writer:
        if compression == "lz4":
            writer.storage.compression, writer.storage.compressor = "lz4", lz4.frame.compress
        connections = {}
        for topic, kind, time, fields in bag["messages"]:
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, kind, typestore=store)
            message = build(store, (Nodetype.NAME, kind), fields)
            writer.write(connections[topic], round(time * 1e9), store.serialize_cdr(message, kind))
