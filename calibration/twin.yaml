# yaml-language-server: $schema=./calibration.schema.json
version: 1
robots:
  - id: cat
    wheels:
      diameter:
        left: 33.330 mm
        right: 33.901 mm
      track: 86.200 mm
    motors:
      voltage: 7.027 V
      left:
        forward:
          - { duty: 17.49%, speed: 0.00 rpm }
          - { duty: 21.32%, speed: 73.45 rpm }
          - { duty: 27.30%, speed: 148.83 rpm }
          - { duty: 35.03%, speed: 212.20 rpm }
          - { duty: 46.16%, speed: 267.03 rpm }
          - { duty: 55.80%, speed: 300.35 rpm }
          - { duty: 75.74%, speed: 340.32 rpm }
          - { duty: 100.00%, speed: 367.52 rpm }
        backward:
          - { duty: 20.80%, speed: 0.00 rpm }
          - { duty: 21.95%, speed: 33.55 rpm }
          - { duty: 25.96%, speed: 108.67 rpm }
          - { duty: 32.82%, speed: 188.93 rpm }
          - { duty: 41.71%, speed: 248.47 rpm }
          - { duty: 55.13%, speed: 302.60 rpm }
          - { duty: 75.70%, speed: 342.62 rpm }
          - { duty: 100.00%, speed: 367.93 rpm }
        lag: 120.8 ms
      right:
        forward:
          - { duty: 19.04%, speed: 0.00 rpm }
          - { duty: 23.08%, speed: 69.71 rpm }
          - { duty: 29.91%, speed: 147.59 rpm }
          - { duty: 36.81%, speed: 198.80 rpm }
          - { duty: 45.12%, speed: 242.17 rpm }
          - { duty: 56.76%, speed: 284.86 rpm }
          - { duty: 75.70%, speed: 324.84 rpm }
          - { duty: 100.00%, speed: 354.31 rpm }
        backward:
          - { duty: 22.35%, speed: 0.00 rpm }
          - { duty: 25.04%, speed: 57.63 rpm }
          - { duty: 29.26%, speed: 121.42 rpm }
          - { duty: 34.42%, speed: 175.33 rpm }
          - { duty: 42.37%, speed: 231.53 rpm }
          - { duty: 57.42%, speed: 290.32 rpm }
          - { duty: 72.66%, speed: 322.87 rpm }
          - { duty: 100.00%, speed: 355.03 rpm }
        lag: 118.2 ms
    link:
      delay: 10.0 ms
    lidar:
      x: 10.2 mm
      y: -0.3 mm
      heading: 0.14 deg
      link:
        delay: 12.7 ms
    origin:
      date: 2026-12-25
      rig: twin.yaml
      diameters: encoders against the lidar, ±0.041 mm and ±0.079 mm
      track: turns seen by the lidar, ±0.169 mm
      curves: ramps on the floor, with RMS misfits of 1.51 rpm and 1.39 rpm
      lags: steps of duty, ±0.6 ms and ±0.6 ms
      linkDelay: half the quickest round trip
      lidarMount: its own scans, ±0.3 mm, ±0.3 mm and ±0.21 deg
      lidarDelay: scans against encoders in half turns
    check:
      distanceError: 0.05%
      turnError: 0.15%
    game:
      millimetresPerUnit: 10
      fastestTick: 33.3 ms
      pwm:
        - { motor: -10, left: -67, right: -73 }
        - { motor: -5, left: -59, right: -64 }
        - { motor: -2, left: -55, right: -60 }
        - { motor: -1, left: -54, right: -58 }
        - { motor: 1, left: 46, right: 50 }
        - { motor: 2, left: 48, right: 52 }
        - { motor: 5, left: 52, right: 57 }
        - { motor: 10, left: 63, right: 68 }
      tick: 50.0 ms
  - id: rat
    wheels:
      diameter:
        left: 33.393 mm
        right: 34.017 mm
      track: 81.479 mm
    motors:
      voltage: 7.023 V
      left:
        forward:
          - { duty: 24.53%, speed: 0.00 rpm }
          - { duty: 26.11%, speed: 43.85 rpm }
          - { duty: 30.45%, speed: 120.19 rpm }
          - { duty: 35.58%, speed: 176.21 rpm }
          - { duty: 40.68%, speed: 214.11 rpm }
          - { duty: 51.68%, speed: 267.54 rpm }
          - { duty: 70.85%, speed: 310.20 rpm }
          - { duty: 100.00%, speed: 338.37 rpm }
        backward:
          - { duty: 16.22%, speed: 0.00 rpm }
          - { duty: 20.80%, speed: 68.10 rpm }
          - { duty: 27.12%, speed: 132.85 rpm }
          - { duty: 34.85%, speed: 187.16 rpm }
          - { duty: 45.81%, speed: 237.59 rpm }
          - { duty: 60.89%, speed: 281.30 rpm }
          - { duty: 80.05%, speed: 314.95 rpm }
          - { duty: 100.00%, speed: 336.86 rpm }
        lag: 140.3 ms
      right:
        forward:
          - { duty: 31.62%, speed: 0.00 rpm }
          - { duty: 33.13%, speed: 66.88 rpm }
          - { duty: 36.56%, speed: 151.91 rpm }
          - { duty: 41.12%, speed: 214.27 rpm }
          - { duty: 46.88%, speed: 259.47 rpm }
          - { duty: 58.48%, speed: 307.31 rpm }
          - { duty: 78.50%, speed: 339.55 rpm }
          - { duty: 100.00%, speed: 355.08 rpm }
        backward:
          - { duty: 19.38%, speed: 0.00 rpm }
          - { duty: 23.33%, speed: 65.40 rpm }
          - { duty: 28.43%, speed: 125.42 rpm }
          - { duty: 34.42%, speed: 177.34 rpm }
          - { duty: 44.08%, speed: 232.80 rpm }
          - { duty: 56.47%, speed: 280.51 rpm }
          - { duty: 73.42%, speed: 318.67 rpm }
          - { duty: 100.00%, speed: 353.19 rpm }
        lag: 113.2 ms
    link:
      delay: 10.0 ms
    lidar:
      x: 9.8 mm
      y: 0.1 mm
      heading: 0.03 deg
      link:
        delay: 8.7 ms
    origin:
      date: 2026-12-25
      rig: twin.yaml
      diameters: encoders against the lidar, ±0.052 mm and ±0.094 mm
      track: turns seen by the lidar, ±0.193 mm
      curves: ramps on the floor, with RMS misfits of 1.09 rpm and 1.06 rpm
      lags: steps of duty, ±0.5 ms and ±0.4 ms
      linkDelay: half the quickest round trip
      lidarMount: its own scans, ±0.4 mm, ±0.4 mm and ±0.23 deg
      lidarDelay: scans against encoders in half turns
    check:
      distanceError: 0.02%
      turnError: 0.33%
    game:
      millimetresPerUnit: 10
      fastestTick: 33.3 ms
      pwm:
        - { motor: -10, left: -65, right: -70 }
        - { motor: -5, left: -51, right: -58 }
        - { motor: -2, left: -45, right: -53 }
        - { motor: -1, left: -43, right: -51 }
        - { motor: 1, left: 64, right: 81 }
        - { motor: 2, left: 65, right: 82 }
        - { motor: 5, left: 69, right: 84 }
        - { motor: 10, left: 77, right: 89 }
      tick: 50.0 ms
