"""Checks an MCAP file against the format's specification, and prints what it holds as JSON.

It shares nothing with the writer. Messages are reached through the indexes, as a seeking reader reaches them.
"""
import json
import struct
import sys
import zlib

import zstandard

MAGIC = b"\x89MCAP0\r\n"
HEADER, FOOTER, SCHEMA, CHANNEL, MESSAGE, CHUNK, MESSAGE_INDEX, CHUNK_INDEX = range(1, 9)
STATISTICS, METADATA, METADATA_INDEX, SUMMARY_OFFSET, DATA_END = range(11, 16)


class Fields:
    def __init__(self, data):
        self.data, self.at = data, 0

    def take(self, layout):
        values = struct.unpack_from("<" + layout, self.data, self.at)
        self.at += struct.calcsize("<" + layout)
        return values

    def sized(self, length="I"):
        (size,) = self.take(length)
        return self.take(f"{size}s")[0]


def record(data, at, wanted=None):
    opcode, size = struct.unpack_from("<BQ", data, at)
    assert wanted in (None, opcode) and at + 9 + size <= len(data)
    return opcode, Fields(data[at + 9 : at + 9 + size]), at + 9 + size


def records(data, at, end):
    while at < end:
        opcode, fields, at = record(data, at)
        yield opcode, fields
    assert at == end


data = open(sys.argv[1], "rb").read()
assert data[:8] == MAGIC == data[-8:]
footer_at = len(data) - 8 - 29
summary_at, offsets_at, _ = record(data, footer_at, FOOTER)[1].take("QQI")
opcodes = [opcode for opcode, _ in records(data, 8, summary_at)]
assert opcodes[0] == HEADER and opcodes[-1] == DATA_END

summary = {}
for opcode, fields in records(data, offsets_at, footer_at):
    group, start, length = fields.take("BQQ")
    members = list(records(data, start, start + length))
    assert opcode == SUMMARY_OFFSET and all(member == group for member, _ in members)
    summary[group] = [member for _, member in members]

schemas = {}
for fields in summary[SCHEMA]:
    (number,), name, encoding = fields.take("H"), fields.sized().decode(), fields.sized()
    assert encoding == b"jsonschema"
    schemas[number] = (name, json.loads(fields.sized()))

channels = {}
for fields in summary[CHANNEL]:
    (number, schema), topic, encoding = fields.take("HH"), fields.sized().decode(), fields.sized()
    assert encoding == b"json"
    channels[number] = {"topic": topic, "schema": schemas[schema], "count": 0}

for index in summary[CHUNK_INDEX]:
    first, last, chunk_at, chunk_length = index.take("QQQQ")
    _, chunk, after = record(data, chunk_at, CHUNK)
    *times, size, crc = chunk.take("QQQI")
    compression, content = chunk.sized(), chunk.sized("Q")
    assert (times, after, compression) == ([first, last], chunk_at + chunk_length, b"zstd")
    content = zstandard.decompress(content)
    assert (len(content), zlib.crc32(content)) == (size, crc)
    for number, index_at in struct.iter_unpack("<HQ", index.sized()):
        entries = record(data, index_at, MESSAGE_INDEX)[1]
        assert entries.take("H") == (number,)
        for time, message_at in struct.iter_unpack("<QQ", entries.sized()):
            message = record(content, message_at, MESSAGE)[1]
            channel, _, logged, _ = message.take("HIQQ")
            assert (channel, logged) == (number, time) and first <= time <= last
            body = json.loads(message.data[message.at :])
            assert all(key in body for key in channels[number]["schema"][1].get("required", []))
            channels[number]["count"] += 1

assert summary[STATISTICS][0].take("Q") == (sum(channel["count"] for channel in channels.values()),)
assert record(data, summary[METADATA_INDEX][0].take("Q")[0], METADATA)[1].sized() == b"twinrig"
print(json.dumps({c["topic"]: {"schema": c["schema"][0], "count": c["count"]} for c in channels.values()}))
