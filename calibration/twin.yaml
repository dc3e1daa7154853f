# yaml-language-server: $schema=./calibration.schema.json
version: 1
provisional: true
note: >-
  Not measured. These are the twin's own parameters, rounded about as coarsely as a measurement would
  leave them: diameters to 0.1 mm, the track to 0.5 mm, duty to 1%, speed to 5 rpm and lag to 10 ms.
robots:
  - id: cat
    wheels:
      diameter: { left: 33.3 mm, right: 34.0 mm }
      track: 86.5 mm
    motors:
      voltage: 7.4 V
      left:
        lag: 110 ms
        forward:
          - { duty: 17%, speed: 0 rpm }
          - { duty: 20%, speed: 65 rpm }
          - { duty: 25%, speed: 135 rpm }
          - { duty: 32%, speed: 200 rpm }
          - { duty: 42%, speed: 260 rpm }
          - { duty: 62%, speed: 320 rpm }
          - { duty: 100%, speed: 370 rpm }
        backward:
          - { duty: 20%, speed: 0 rpm }
          - { duty: 23%, speed: 75 rpm }
          - { duty: 28%, speed: 150 rpm }
          - { duty: 34%, speed: 210 rpm }
          - { duty: 44%, speed: 270 rpm }
          - { duty: 64%, speed: 325 rpm }
          - { duty: 100%, speed: 370 rpm }
      right:
        lag: 110 ms
        forward:
          - { duty: 18%, speed: 0 rpm }
          - { duty: 21%, speed: 55 rpm }
          - { duty: 26%, speed: 120 rpm }
          - { duty: 33%, speed: 185 rpm }
          - { duty: 43%, speed: 240 rpm }
          - { duty: 63%, speed: 305 rpm }
          - { duty: 100%, speed: 360 rpm }
        backward:
          - { duty: 21%, speed: 0 rpm }
          - { duty: 24%, speed: 60 rpm }
          - { duty: 29%, speed: 135 rpm }
          - { duty: 35%, speed: 195 rpm }
          - { duty: 45%, speed: 255 rpm }
          - { duty: 65%, speed: 315 rpm }
          - { duty: 100%, speed: 360 rpm }
    link: { delay: 5 ms }
    lidar:
      link: { delay: 8 ms }
  - id: rat
    wheels:
      diameter: { left: 33.4 mm, right: 34.0 mm }
      track: 81.5 mm
    motors:
      voltage: 7.4 V
      left:
        lag: 140 ms
        forward:
          - { duty: 23%, speed: 0 rpm }
          - { duty: 26%, speed: 70 rpm }
          - { duty: 31%, speed: 145 rpm }
          - { duty: 37%, speed: 200 rpm }
          - { duty: 46%, speed: 250 rpm }
          - { duty: 65%, speed: 305 rpm }
          - { duty: 100%, speed: 340 rpm }
        backward:
          - { duty: 15%, speed: 0 rpm }
          - { duty: 19%, speed: 55 rpm }
          - { duty: 24%, speed: 115 rpm }
          - { duty: 31%, speed: 170 rpm }
          - { duty: 41%, speed: 225 rpm }
          - { duty: 62%, speed: 290 rpm }
          - { duty: 100%, speed: 340 rpm }
      right:
        lag: 110 ms
        forward:
          - { duty: 30%, speed: 0 rpm }
          - { duty: 33%, speed: 110 rpm }
          - { duty: 37%, speed: 185 rpm }
          - { duty: 43%, speed: 245 rpm }
          - { duty: 51%, speed: 290 rpm }
          - { duty: 68%, speed: 330 rpm }
          - { duty: 100%, speed: 360 rpm }
        backward:
          - { duty: 18%, speed: 0 rpm }
          - { duty: 22%, speed: 60 rpm }
          - { duty: 27%, speed: 125 rpm }
          - { duty: 33%, speed: 180 rpm }
          - { duty: 43%, speed: 235 rpm }
          - { duty: 63%, speed: 305 rpm }
          - { duty: 100%, speed: 360 rpm }
    link: { delay: 6 ms }
    lidar:
      link: { delay: 5 ms }
