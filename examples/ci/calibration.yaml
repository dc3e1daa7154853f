# What the bridge believes of the bundled twins. Replace it with what "twinrig calibrate" measured of your robots.
version: 1
robots:
  - id: cat
    wheels:
      diameter:
        left: 33.332 mm
        right: 33.892 mm
      track: 86.129 mm
    motors:
      voltage: 7.012 V
      left:
        forward:
          - { duty: 17.43%, speed: 0.00 rpm }
          - { duty: 21.23%, speed: 70.33 rpm }
          - { duty: 26.39%, speed: 138.83 rpm }
          - { duty: 34.05%, speed: 204.64 rpm }
          - { duty: 42.33%, speed: 250.03 rpm }
          - { duty: 53.99%, speed: 295.65 rpm }
          - { duty: 75.56%, speed: 340.04 rpm }
          - { duty: 100.00%, speed: 367.26 rpm }
        backward:
          - { duty: 20.71%, speed: 0.00 rpm }
          - { duty: 22.80%, speed: 50.49 rpm }
          - { duty: 26.23%, speed: 110.06 rpm }
          - { duty: 31.35%, speed: 174.82 rpm }
          - { duty: 40.86%, speed: 243.62 rpm }
          - { duty: 51.87%, speed: 290.99 rpm }
          - { duty: 68.70%, speed: 332.85 rpm }
          - { duty: 100.00%, speed: 367.99 rpm }
        lag: 120.7 ms
        fine:
          forward:
            - { duty: 17.59%, speed: 0.00 rpm }
            - { duty: 18.69%, speed: 25.12 rpm }
            - { duty: 19.96%, speed: 46.98 rpm }
            - { duty: 21.23%, speed: 68.68 rpm }
            - { duty: 22.95%, speed: 94.12 rpm }
            - { duty: 24.67%, speed: 116.86 rpm }
            - { duty: 26.39%, speed: 136.09 rpm }
            - { duty: 28.94%, speed: 162.40 rpm }
            - { duty: 31.49%, speed: 183.62 rpm }
            - { duty: 34.05%, speed: 202.91 rpm }
            - { duty: 36.81%, speed: 220.13 rpm }
            - { duty: 39.57%, speed: 235.47 rpm }
            - { duty: 42.33%, speed: 249.38 rpm }
            - { duty: 46.22%, speed: 265.82 rpm }
            - { duty: 50.11%, speed: 280.03 rpm }
            - { duty: 53.99%, speed: 291.79 rpm }
            - { duty: 61.18%, speed: 312.65 rpm }
            - { duty: 68.37%, speed: 325.31 rpm }
            - { duty: 75.56%, speed: 338.20 rpm }
            - { duty: 83.71%, speed: 349.60 rpm }
            - { duty: 91.85%, speed: 359.02 rpm }
            - { duty: 100.00%, speed: 367.01 rpm }
          backward:
            - { duty: 20.70%, speed: 0.00 rpm }
            - { duty: 22.80%, speed: 49.83 rpm }
            - { duty: 24.52%, speed: 80.98 rpm }
            - { duty: 26.23%, speed: 109.17 rpm }
            - { duty: 27.94%, speed: 132.62 rpm }
            - { duty: 29.64%, speed: 153.09 rpm }
            - { duty: 31.35%, speed: 171.74 rpm }
            - { duty: 34.52%, speed: 199.66 rpm }
            - { duty: 37.69%, speed: 222.57 rpm }
            - { duty: 40.86%, speed: 241.18 rpm }
            - { duty: 44.53%, speed: 260.16 rpm }
            - { duty: 48.20%, speed: 275.55 rpm }
            - { duty: 51.87%, speed: 287.10 rpm }
            - { duty: 57.48%, speed: 307.39 rpm }
            - { duty: 63.09%, speed: 319.11 rpm }
            - { duty: 68.70%, speed: 329.05 rpm }
            - { duty: 79.13%, speed: 345.99 rpm }
            - { duty: 89.57%, speed: 357.82 rpm }
            - { duty: 100.00%, speed: 367.42 rpm }
      right:
        forward:
          - { duty: 19.16%, speed: 0.00 rpm }
          - { duty: 21.36%, speed: 42.54 rpm }
          - { duty: 26.54%, speed: 111.72 rpm }
          - { duty: 31.63%, speed: 161.45 rpm }
          - { duty: 39.72%, speed: 215.66 rpm }
          - { duty: 49.60%, speed: 260.79 rpm }
          - { duty: 68.27%, speed: 313.63 rpm }
          - { duty: 100.00%, speed: 354.29 rpm }
        backward:
          - { duty: 22.49%, speed: 0.00 rpm }
          - { duty: 24.37%, speed: 45.01 rpm }
          - { duty: 29.21%, speed: 121.17 rpm }
          - { duty: 35.46%, speed: 183.50 rpm }
          - { duty: 42.33%, speed: 229.90 rpm }
          - { duty: 55.45%, speed: 284.80 rpm }
          - { duty: 73.94%, speed: 324.94 rpm }
          - { duty: 100.00%, speed: 354.72 rpm }
        lag: 117.5 ms
        fine:
          forward:
            - { duty: 19.11%, speed: 0.00 rpm }
            - { duty: 21.36%, speed: 40.86 rpm }
            - { duty: 23.09%, speed: 66.84 rpm }
            - { duty: 24.81%, speed: 89.15 rpm }
            - { duty: 26.54%, speed: 110.66 rpm }
            - { duty: 28.23%, speed: 128.78 rpm }
            - { duty: 29.93%, speed: 144.91 rpm }
            - { duty: 31.63%, speed: 159.89 rpm }
            - { duty: 34.32%, speed: 180.47 rpm }
            - { duty: 37.02%, speed: 198.79 rpm }
            - { duty: 39.72%, speed: 213.84 rpm }
            - { duty: 43.02%, speed: 231.70 rpm }
            - { duty: 46.31%, speed: 245.68 rpm }
            - { duty: 49.60%, speed: 258.87 rpm }
            - { duty: 55.83%, speed: 279.23 rpm }
            - { duty: 62.05%, speed: 297.87 rpm }
            - { duty: 68.27%, speed: 309.01 rpm }
            - { duty: 78.85%, speed: 328.42 rpm }
            - { duty: 89.42%, speed: 342.46 rpm }
            - { duty: 100.00%, speed: 353.72 rpm }
          backward:
            - { duty: 22.43%, speed: 0.00 rpm }
            - { duty: 24.37%, speed: 43.39 rpm }
            - { duty: 25.98%, speed: 71.05 rpm }
            - { duty: 27.60%, speed: 97.35 rpm }
            - { duty: 29.21%, speed: 117.91 rpm }
            - { duty: 31.29%, speed: 143.54 rpm }
            - { duty: 33.38%, speed: 163.94 rpm }
            - { duty: 35.46%, speed: 181.99 rpm }
            - { duty: 37.75%, speed: 199.71 rpm }
            - { duty: 40.04%, speed: 213.74 rpm }
            - { duty: 42.33%, speed: 228.62 rpm }
            - { duty: 46.71%, speed: 249.67 rpm }
            - { duty: 51.08%, speed: 267.00 rpm }
            - { duty: 55.45%, speed: 282.10 rpm }
            - { duty: 61.61%, speed: 299.53 rpm }
            - { duty: 67.78%, speed: 311.68 rpm }
            - { duty: 73.94%, speed: 323.14 rpm }
            - { duty: 82.63%, speed: 335.84 rpm }
            - { duty: 91.31%, speed: 346.07 rpm }
            - { duty: 100.00%, speed: 354.29 rpm }
    link:
      delay: 7.6 ms
    lidar:
      x: 10.0 mm
      y: 0.0 mm
      heading: 0.00 deg
      link:
        delay: 10.9 ms
    origin:
      date: 2026-12-25
      rig: twin.yaml
      diameters: encoders against the lidar, ±0.024 mm and ±0.030 mm
      track: turns seen by the lidar, ±0.080 mm
      curves: ramps on the floor, with RMS misfits of 1.47 rpm and 1.37 rpm
      lags: steps of duty, ±0.5 ms and ±0.5 ms
      linkDelay: half the quickest round trip
      lidarMount: its own scans, ±0.3 mm, ±0.3 mm and ±0.24 deg
      lidarDelay: scans against encoders in half turns
    check:
      distanceError: 0.04%
      turnError: 0.06%
    game:
      millimetresPerUnit: 10
      fastestTick: 33.3 ms
      pwm:
        - { motor: -10, left: -68, right: -73 }
        - { motor: -5, left: -59, right: -64 }
        - { motor: -2, left: -55, right: -60 }
        - { motor: -1, left: -54, right: -59 }
        - { motor: 1, left: 46, right: 50 }
        - { motor: 2, left: 48, right: 52 }
        - { motor: 5, left: 52, right: 57 }
        - { motor: 10, left: 63, right: 68 }
      tick: 50.0 ms
  - id: rat
    wheels:
      diameter:
        left: 33.390 mm
        right: 33.996 mm
      track: 81.421 mm
    motors:
      voltage: 7.006 V
      left:
        forward:
          - { duty: 24.56%, speed: 0.00 rpm }
          - { duty: 27.09%, speed: 62.91 rpm }
          - { duty: 31.30%, speed: 129.88 rpm }
          - { duty: 35.61%, speed: 176.12 rpm }
          - { duty: 43.07%, speed: 228.31 rpm }
          - { duty: 55.87%, speed: 277.96 rpm }
          - { duty: 73.50%, speed: 312.43 rpm }
          - { duty: 100.00%, speed: 338.24 rpm }
        backward:
          - { duty: 16.41%, speed: 0.00 rpm }
          - { duty: 18.52%, speed: 36.10 rpm }
          - { duty: 24.52%, speed: 109.59 rpm }
          - { duty: 33.99%, speed: 182.35 rpm }
          - { duty: 44.82%, speed: 232.79 rpm }
          - { duty: 56.85%, speed: 272.17 rpm }
          - { duty: 76.78%, speed: 310.34 rpm }
          - { duty: 100.00%, speed: 336.77 rpm }
        lag: 141.3 ms
        fine:
          forward:
            - { duty: 24.52%, speed: 0.00 rpm }
            - { duty: 25.82%, speed: 31.53 rpm }
            - { duty: 27.09%, speed: 60.78 rpm }
            - { duty: 28.49%, speed: 87.17 rpm }
            - { duty: 29.90%, speed: 107.96 rpm }
            - { duty: 31.30%, speed: 129.29 rpm }
            - { duty: 32.74%, speed: 144.94 rpm }
            - { duty: 34.17%, speed: 161.22 rpm }
            - { duty: 35.61%, speed: 174.56 rpm }
            - { duty: 38.09%, speed: 195.17 rpm }
            - { duty: 40.58%, speed: 210.99 rpm }
            - { duty: 43.07%, speed: 226.21 rpm }
            - { duty: 47.34%, speed: 246.44 rpm }
            - { duty: 51.60%, speed: 262.59 rpm }
            - { duty: 55.87%, speed: 275.34 rpm }
            - { duty: 61.75%, speed: 290.47 rpm }
            - { duty: 67.63%, speed: 301.04 rpm }
            - { duty: 73.50%, speed: 310.94 rpm }
            - { duty: 82.34%, speed: 322.01 rpm }
            - { duty: 91.17%, speed: 330.66 rpm }
            - { duty: 100.00%, speed: 337.88 rpm }
          backward:
            - { duty: 16.35%, speed: 0.00 rpm }
            - { duty: 18.52%, speed: 34.90 rpm }
            - { duty: 20.52%, speed: 61.94 rpm }
            - { duty: 22.52%, speed: 85.19 rpm }
            - { duty: 24.52%, speed: 107.24 rpm }
            - { duty: 27.68%, speed: 135.28 rpm }
            - { duty: 30.83%, speed: 159.74 rpm }
            - { duty: 33.99%, speed: 179.83 rpm }
            - { duty: 37.60%, speed: 199.98 rpm }
            - { duty: 41.21%, speed: 216.90 rpm }
            - { duty: 44.82%, speed: 232.06 rpm }
            - { duty: 48.83%, speed: 246.28 rpm }
            - { duty: 52.84%, speed: 257.51 rpm }
            - { duty: 56.85%, speed: 271.54 rpm }
            - { duty: 63.49%, speed: 285.92 rpm }
            - { duty: 70.14%, speed: 297.67 rpm }
            - { duty: 76.78%, speed: 309.34 rpm }
            - { duty: 84.52%, speed: 319.37 rpm }
            - { duty: 92.26%, speed: 328.90 rpm }
            - { duty: 100.00%, speed: 336.58 rpm }
      right:
        forward:
          - { duty: 31.74%, speed: 0.00 rpm }
          - { duty: 33.10%, speed: 63.22 rpm }
          - { duty: 36.27%, speed: 142.53 rpm }
          - { duty: 39.11%, speed: 189.97 rpm }
          - { duty: 45.10%, speed: 247.14 rpm }
          - { duty: 52.73%, speed: 287.95 rpm }
          - { duty: 67.07%, speed: 326.48 rpm }
          - { duty: 100.00%, speed: 355.61 rpm }
        backward:
          - { duty: 19.53%, speed: 0.00 rpm }
          - { duty: 21.65%, speed: 39.17 rpm }
          - { duty: 26.81%, speed: 109.00 rpm }
          - { duty: 34.48%, speed: 177.06 rpm }
          - { duty: 42.48%, speed: 224.80 rpm }
          - { duty: 56.73%, speed: 280.83 rpm }
          - { duty: 80.01%, speed: 329.08 rpm }
          - { duty: 100.00%, speed: 352.62 rpm }
        lag: 114.0 ms
        fine:
          forward:
            - { duty: 31.66%, speed: 0.00 rpm }
            - { duty: 33.10%, speed: 60.52 rpm }
            - { duty: 34.69%, speed: 105.35 rpm }
            - { duty: 36.27%, speed: 141.29 rpm }
            - { duty: 37.69%, speed: 166.97 rpm }
            - { duty: 39.11%, speed: 187.10 rpm }
            - { duty: 41.11%, speed: 211.04 rpm }
            - { duty: 43.10%, speed: 229.43 rpm }
            - { duty: 45.10%, speed: 245.88 rpm }
            - { duty: 47.64%, speed: 260.70 rpm }
            - { duty: 50.18%, speed: 274.87 rpm }
            - { duty: 52.73%, speed: 283.18 rpm }
            - { duty: 57.51%, speed: 302.99 rpm }
            - { duty: 62.29%, speed: 314.01 rpm }
            - { duty: 67.07%, speed: 321.96 rpm }
            - { duty: 78.05%, speed: 337.94 rpm }
            - { duty: 89.02%, speed: 347.62 rpm }
            - { duty: 100.00%, speed: 354.94 rpm }
          backward:
            - { duty: 19.48%, speed: 0.00 rpm }
            - { duty: 21.65%, speed: 38.11 rpm }
            - { duty: 23.37%, speed: 63.22 rpm }
            - { duty: 25.09%, speed: 86.60 rpm }
            - { duty: 26.81%, speed: 106.35 rpm }
            - { duty: 29.37%, speed: 133.25 rpm }
            - { duty: 31.92%, speed: 155.55 rpm }
            - { duty: 34.48%, speed: 175.37 rpm }
            - { duty: 37.15%, speed: 193.84 rpm }
            - { duty: 39.81%, speed: 208.50 rpm }
            - { duty: 42.48%, speed: 223.42 rpm }
            - { duty: 47.23%, speed: 245.06 rpm }
            - { duty: 51.98%, speed: 262.22 rpm }
            - { duty: 56.73%, speed: 279.02 rpm }
            - { duty: 64.49%, speed: 298.47 rpm }
            - { duty: 72.25%, speed: 314.16 rpm }
            - { duty: 80.01%, speed: 327.53 rpm }
            - { duty: 86.68%, speed: 337.09 rpm }
            - { duty: 93.34%, speed: 345.03 rpm }
            - { duty: 100.00%, speed: 352.62 rpm }
    link:
      delay: 8.5 ms
    lidar:
      x: 10.0 mm
      y: 0.0 mm
      heading: 0.00 deg
      link:
        delay: 9.2 ms
    origin:
      date: 2026-12-25
      rig: twin.yaml
      diameters: encoders against the lidar, ±0.023 mm and ±0.030 mm
      track: turns seen by the lidar, ±0.075 mm
      curves: ramps on the floor, with RMS misfits of 1.25 rpm and 1.40 rpm
      lags: steps of duty, ±0.6 ms and ±0.5 ms
      linkDelay: half the quickest round trip
      lidarMount: its own scans, ±0.3 mm, ±0.3 mm and ±0.24 deg
      lidarDelay: scans against encoders in half turns
    check:
      distanceError: 0.07%
      turnError: 0.36%
    game:
      millimetresPerUnit: 10
      fastestTick: 33.3 ms
      pwm:
        - { motor: -10, left: -64, right: -69 }
        - { motor: -5, left: -52, right: -58 }
        - { motor: -2, left: -45, right: -53 }
        - { motor: -1, left: -44, right: -51 }
        - { motor: 1, left: 64, right: 82 }
        - { motor: 2, left: 65, right: 82 }
        - { motor: 5, left: 68, right: 84 }
        - { motor: 10, left: 77, right: 89 }
      tick: 50.0 ms
