"""Draws markers on a floor with OpenCV's own dictionary and camera models, sharing no code with twinrig.

Reads a JSON list of scenes from stdin, and writes each to the PNG or JPEG file that it names.
"""
import json
import sys

import cv2
import numpy as np

DICTIONARY = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50)
DRAW = getattr(cv2.aruco, "generateImageMarker", None) or cv2.aruco.drawMarker
OVERSAMPLING = 4
CELL = 20
BLACK, WHITE, FLOOR = 30, 225, 130


def draw(scene):
    width, height = scene["width"], scene["height"]
    lens = scene["lens"]
    focal = lens["focalLength"]
    matrix = np.array([[focal, 0, lens["centre"][0]], [0, focal, lens["centre"][1]], [0, 0, 1]], float)
    distortion = np.array([lens["k1"], lens["k2"], 0.0, 0.0])
    eye = np.array(scene["eye"], float)
    ahead = np.array([*scene["target"], 0]) - eye
    ahead /= np.linalg.norm(ahead)
    right = np.cross(ahead, [-np.sin(scene["yaw"]), np.cos(scene["yaw"]), 0])
    right /= np.linalg.norm(right)
    rotation = np.array([right, np.cross(ahead, right), ahead])

    def project(points):
        model = cv2.fisheye if lens["fisheye"] else cv2
        seen = ((points - eye) @ rotation.T)[:, None]
        return model.projectPoints(seen, np.zeros(3), np.zeros(3), matrix, distortion)[0][:, 0]

    def undistort(pixels):
        if lens["fisheye"]:
            return cv2.fisheye.undistortPoints(pixels, matrix, distortion)[:, 0]
        until = (cv2.TERM_CRITERIA_COUNT, 20, 0)
        return cv2.undistortPointsIter(pixels, matrix, distortion, None, None, until)[:, 0]

    cv2.setRNGSeed(scene["seed"])
    stains = cv2.randn(np.zeros((18, 32), np.float32), FLOOR, 15)
    image = cv2.resize(stains, (width, height), interpolation=cv2.INTER_CUBIC)
    for marker in scene["markers"]:
        paper = cv2.copyMakeBorder(DRAW(DICTIONARY, marker["id"], 6 * CELL), *[CELL] * 4, cv2.BORDER_CONSTANT, value=255)
        paper = BLACK + paper.astype(np.float32) * (WHITE - BLACK) / 255
        cos, sin = np.cos(marker["heading"]), np.sin(marker["heading"])
        # Rows of the paper run along the heading, and follow each other to its right.
        axes = np.array([[cos, sin, 0], [sin, -cos, 0]])
        centre = np.array([marker["x"], marker["y"], marker["height"]])
        outline = project(centre + np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) @ axes * marker["size"] * 0.7)
        left, top = np.clip(outline.min(0), 0, [width, height]).astype(int)
        end, bottom = np.clip(outline.max(0) + 2, 0, [width, height]).astype(int)
        if left >= end or top >= bottom:
            continue

        def fine(first, last):
            return (np.arange(first * OVERSAMPLING, last * OVERSAMPLING) + 0.5) / OVERSAMPLING - 0.5

        grid = np.dstack(np.meshgrid(fine(left, end), fine(top, bottom)))
        ideal = undistort(grid.reshape(-1, 1, 2))
        rays = np.column_stack([ideal, np.ones(len(ideal))]) @ rotation
        hits = eye + rays * ((centre[2] - eye[2]) / rays[:, 2:])
        texels = (hits - centre) @ axes.T / marker["size"] * 6 * CELL + 4 * CELL - 0.5
        patch = cv2.resize(image[top:bottom, left:end], grid.shape[1::-1])
        where = texels.reshape(grid.shape).astype(np.float32)
        cv2.remap(paper, where, None, cv2.INTER_LINEAR, patch, cv2.BORDER_TRANSPARENT)
        image[top:bottom, left:end] = cv2.resize(patch, (end - left, bottom - top), interpolation=cv2.INTER_AREA)

    shade = np.linspace(0.7, 1, width, dtype=np.float32) * scene["light"]
    image = cv2.GaussianBlur(image, (0, 0), scene["blur"]) * shade
    image += cv2.randn(np.zeros_like(image), 0, scene["noise"])
    cv2.imwrite(scene["path"], np.clip(image, 0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, 85])


for each in json.load(sys.stdin):
    draw(each)
