# yaml-language-server: $schema=./calibration.schema.json
version: 1
robots:
  - id: red1
    wheels:
      diameter:
        left: 31.821 mm
        right: 32.117 mm
      track: 58.066 mm
    motors:
      voltage: 7.098 V
      left:
        forward:
          - { duty: 27.91%, speed: 0.00 rpm }
          - { duty: 29.53%, speed: 159.31 rpm }
          - { duty: 32.03%, speed: 325.19 rpm }
          - { duty: 36.35%, speed: 493.45 rpm }
          - { duty: 42.34%, speed: 622.16 rpm }
          - { duty: 52.37%, speed: 744.00 rpm }
          - { duty: 71.63%, speed: 836.71 rpm }
          - { duty: 100.00%, speed: 889.86 rpm }
        backward:
          - { duty: 21.22%, speed: 0.00 rpm }
          - { duty: 23.70%, speed: 152.78 rpm }
          - { duty: 27.42%, speed: 310.94 rpm }
          - { duty: 32.57%, speed: 456.63 rpm }
          - { duty: 39.44%, speed: 580.54 rpm }
          - { duty: 49.79%, speed: 696.15 rpm }
          - { duty: 68.47%, speed: 809.17 rpm }
          - { duty: 100.00%, speed: 888.42 rpm }
        lag: 127.9 ms
      right:
        forward:
          - { duty: 17.33%, speed: 0.00 rpm }
          - { duty: 21.41%, speed: 147.38 rpm }
          - { duty: 27.13%, speed: 300.49 rpm }
          - { duty: 34.28%, speed: 435.54 rpm }
          - { duty: 43.73%, speed: 560.19 rpm }
          - { duty: 58.85%, speed: 689.66 rpm }
          - { duty: 78.10%, speed: 787.55 rpm }
          - { duty: 100.00%, speed: 856.37 rpm }
        backward:
          - { duty: 30.62%, speed: 0.00 rpm }
          - { duty: 32.33%, speed: 159.81 rpm }
          - { duty: 35.49%, speed: 346.88 rpm }
          - { duty: 40.59%, speed: 514.84 rpm }
          - { duty: 47.50%, speed: 636.73 rpm }
          - { duty: 59.56%, speed: 745.96 rpm }
          - { duty: 76.34%, speed: 815.20 rpm }
          - { duty: 100.00%, speed: 861.27 rpm }
        lag: 126.1 ms
    link:
      delay: 10.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.061 mm and ±0.103 mm
      track: turns seen by the tracker, ±0.171 mm
      curves: ramps on the floor, with RMS misfits of 3.67 rpm and 2.68 rpm
      lags: steps of duty, ±0.6 ms and ±0.5 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.19%
      turnError: 0.06%
    game:
      millimetresPerUnit: 40
      fastestTick: 40.0 ms
      pwm:
        - { motor: -10, left: -69, right: -88 }
        - { motor: -5, left: -60, right: -82 }
        - { motor: -2, left: -57, right: -80 }
        - { motor: -1, left: -55, right: -79 }
        - { motor: 1, left: 72, right: 46 }
        - { motor: 2, left: 73, right: 48 }
        - { motor: 5, left: 75, right: 55 }
        - { motor: 10, left: 81, right: 69 }
      tick: 80.0 ms
  - id: red2
    wheels:
      diameter:
        left: 31.848 mm
        right: 32.401 mm
      track: 58.038 mm
    motors:
      voltage: 7.095 V
      left:
        forward:
          - { duty: 20.91%, speed: 0.00 rpm }
          - { duty: 24.03%, speed: 180.48 rpm }
          - { duty: 28.90%, speed: 373.93 rpm }
          - { duty: 36.57%, speed: 555.61 rpm }
          - { duty: 44.85%, speed: 675.20 rpm }
          - { duty: 57.86%, speed: 791.11 rpm }
          - { duty: 74.55%, speed: 875.84 rpm }
          - { duty: 100.00%, speed: 945.39 rpm }
        backward:
          - { duty: 30.85%, speed: 0.00 rpm }
          - { duty: 32.42%, speed: 196.92 rpm }
          - { duty: 34.99%, speed: 390.80 rpm }
          - { duty: 38.43%, speed: 545.62 rpm }
          - { duty: 43.58%, speed: 675.46 rpm }
          - { duty: 51.23%, speed: 784.29 rpm }
          - { duty: 68.06%, speed: 887.56 rpm }
          - { duty: 100.00%, speed: 949.33 rpm }
        lag: 119.2 ms
      right:
        forward:
          - { duty: 28.44%, speed: 0.00 rpm }
          - { duty: 29.84%, speed: 144.82 rpm }
          - { duty: 33.28%, speed: 343.11 rpm }
          - { duty: 37.57%, speed: 486.24 rpm }
          - { duty: 43.87%, speed: 604.57 rpm }
          - { duty: 53.63%, speed: 707.06 rpm }
          - { duty: 72.87%, speed: 792.10 rpm }
          - { duty: 100.00%, speed: 839.89 rpm }
        backward:
          - { duty: 21.35%, speed: 0.00 rpm }
          - { duty: 24.04%, speed: 151.17 rpm }
          - { duty: 28.32%, speed: 312.14 rpm }
          - { duty: 33.45%, speed: 440.37 rpm }
          - { duty: 41.12%, speed: 564.60 rpm }
          - { duty: 54.70%, speed: 691.50 rpm }
          - { duty: 76.10%, speed: 784.53 rpm }
          - { duty: 100.00%, speed: 837.68 rpm }
        lag: 139.4 ms
    link:
      delay: 15.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.163 mm and ±0.225 mm
      track: turns seen by the tracker, ±0.376 mm
      curves: ramps on the floor, with RMS misfits of 3.01 rpm and 2.51 rpm
      lags: steps of duty, ±0.4 ms and ±0.5 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.28%
      turnError: 0.09%
    game:
      millimetresPerUnit: 40
      fastestTick: 40.0 ms
      pwm:
        - { motor: -10, left: -86, right: -71 }
        - { motor: -5, left: -82, right: -61 }
        - { motor: -2, left: -80, right: -57 }
        - { motor: -1, left: -79, right: -56 }
        - { motor: 1, left: 55, right: 73 }
        - { motor: 2, left: 56, right: 74 }
        - { motor: 5, left: 60, right: 76 }
        - { motor: 10, left: 69, right: 83 }
      tick: 80.0 ms
  - id: red3
    wheels:
      diameter:
        left: 31.714 mm
        right: 31.827 mm
      track: 59.179 mm
    motors:
      voltage: 7.099 V
      left:
        forward:
          - { duty: 21.39%, speed: 0.00 rpm }
          - { duty: 22.53%, speed: 83.84 rpm }
          - { duty: 26.51%, speed: 276.84 rpm }
          - { duty: 32.46%, speed: 451.29 rpm }
          - { duty: 39.37%, speed: 573.89 rpm }
          - { duty: 49.65%, speed: 688.48 rpm }
          - { duty: 68.04%, speed: 798.65 rpm }
          - { duty: 100.00%, speed: 875.68 rpm }
        backward:
          - { duty: 19.52%, speed: 0.00 rpm }
          - { duty: 22.41%, speed: 160.14 rpm }
          - { duty: 26.99%, speed: 329.93 rpm }
          - { duty: 32.71%, speed: 468.45 rpm }
          - { duty: 39.58%, speed: 578.36 rpm }
          - { duty: 49.32%, speed: 680.01 rpm }
          - { duty: 67.26%, speed: 790.89 rpm }
          - { duty: 100.00%, speed: 875.42 rpm }
        lag: 117.3 ms
      right:
        forward:
          - { duty: 22.04%, speed: 0.00 rpm }
          - { duty: 23.56%, speed: 119.38 rpm }
          - { duty: 27.84%, speed: 323.16 rpm }
          - { duty: 33.28%, speed: 476.19 rpm }
          - { duty: 39.86%, speed: 590.38 rpm }
          - { duty: 50.54%, speed: 702.41 rpm }
          - { duty: 69.67%, speed: 802.10 rpm }
          - { duty: 100.00%, speed: 866.92 rpm }
        backward:
          - { duty: 24.86%, speed: 0.00 rpm }
          - { duty: 26.20%, speed: 124.86 rpm }
          - { duty: 29.66%, speed: 320.53 rpm }
          - { duty: 34.79%, speed: 490.74 rpm }
          - { duty: 42.46%, speed: 624.23 rpm }
          - { duty: 52.71%, speed: 728.07 rpm }
          - { duty: 71.97%, speed: 814.46 rpm }
          - { duty: 100.00%, speed: 867.42 rpm }
        lag: 129.5 ms
    link:
      delay: 15.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.022 mm and ±0.044 mm
      track: turns seen by the tracker, ±0.084 mm
      curves: ramps on the floor, with RMS misfits of 2.99 rpm and 2.84 rpm
      lags: steps of duty, ±0.5 ms and ±0.5 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.29%
      turnError: 0.15%
    game:
      millimetresPerUnit: 40
      fastestTick: 40.0 ms
      pwm:
        - { motor: -10, left: -67, right: -75 }
        - { motor: -5, left: -57, right: -68 }
        - { motor: -2, left: -53, right: -65 }
        - { motor: -1, left: -51, right: -64 }
        - { motor: 1, left: 56, right: 57 }
        - { motor: 2, left: 57, right: 58 }
        - { motor: 5, left: 61, right: 62 }
        - { motor: 10, left: 70, right: 70 }
      tick: 80.0 ms
  - id: red4
    wheels:
      diameter:
        left: 31.399 mm
        right: 31.388 mm
      track: 59.703 mm
    motors:
      voltage: 7.095 V
      left:
        forward:
          - { duty: 28.45%, speed: 0.00 rpm }
          - { duty: 31.06%, speed: 201.38 rpm }
          - { duty: 34.79%, speed: 381.81 rpm }
          - { duty: 39.59%, speed: 526.41 rpm }
          - { duty: 46.44%, speed: 650.52 rpm }
          - { duty: 56.83%, speed: 760.93 rpm }
          - { duty: 76.01%, speed: 856.99 rpm }
          - { duty: 100.00%, speed: 911.73 rpm }
        backward:
          - { duty: 31.25%, speed: 0.00 rpm }
          - { duty: 32.56%, speed: 157.31 rpm }
          - { duty: 36.00%, speed: 380.18 rpm }
          - { duty: 40.29%, speed: 535.97 rpm }
          - { duty: 46.30%, speed: 661.66 rpm }
          - { duty: 56.44%, speed: 772.96 rpm }
          - { duty: 70.86%, speed: 850.47 rpm }
          - { duty: 100.00%, speed: 913.54 rpm }
        lag: 126.8 ms
      right:
        forward:
          - { duty: 26.83%, speed: 0.00 rpm }
          - { duty: 29.13%, speed: 185.77 rpm }
          - { duty: 33.42%, speed: 397.74 rpm }
          - { duty: 38.57%, speed: 547.06 rpm }
          - { duty: 45.44%, speed: 667.75 rpm }
          - { duty: 56.44%, speed: 779.59 rpm }
          - { duty: 75.68%, speed: 872.80 rpm }
          - { duty: 100.00%, speed: 926.63 rpm }
        backward:
          - { duty: 20.21%, speed: 0.00 rpm }
          - { duty: 23.61%, speed: 175.98 rpm }
          - { duty: 28.23%, speed: 340.90 rpm }
          - { duty: 33.91%, speed: 482.38 rpm }
          - { duty: 42.50%, speed: 618.86 rpm }
          - { duty: 52.72%, speed: 727.51 rpm }
          - { duty: 72.07%, speed: 843.25 rpm }
          - { duty: 100.00%, speed: 925.20 rpm }
        lag: 147.5 ms
    link:
      delay: 10.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.027 mm and ±0.025 mm
      track: turns seen by the tracker, ±0.073 mm
      curves: ramps on the floor, with RMS misfits of 3.01 rpm and 3.04 rpm
      lags: steps of duty, ±0.5 ms and ±0.5 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.08%
      turnError: 0.22%
    game:
      millimetresPerUnit: 40
      fastestTick: 40.0 ms
      pwm:
        - { motor: -10, left: -89, right: -69 }
        - { motor: -5, left: -83, right: -59 }
        - { motor: -2, left: -81, right: -55 }
        - { motor: -1, left: -80, right: -53 }
        - { motor: 1, left: 74, right: 69 }
        - { motor: 2, left: 75, right: 70 }
        - { motor: 5, left: 78, right: 73 }
        - { motor: 10, left: 85, right: 80 }
      tick: 80.0 ms
  - id: red5
    wheels:
      diameter:
        left: 31.674 mm
        right: 31.371 mm
      track: 61.936 mm
    motors:
      voltage: 7.093 V
      left:
        forward:
          - { duty: 24.75%, speed: 0.00 rpm }
          - { duty: 27.18%, speed: 156.95 rpm }
          - { duty: 31.52%, speed: 335.50 rpm }
          - { duty: 36.59%, speed: 472.13 rpm }
          - { duty: 43.50%, speed: 587.80 rpm }
          - { duty: 53.23%, speed: 698.95 rpm }
          - { duty: 72.41%, speed: 802.90 rpm }
          - { duty: 100.00%, speed: 871.83 rpm }
        backward:
          - { duty: 25.89%, speed: 0.00 rpm }
          - { duty: 28.46%, speed: 173.15 rpm }
          - { duty: 32.77%, speed: 359.05 rpm }
          - { duty: 38.78%, speed: 512.34 rpm }
          - { duty: 45.67%, speed: 619.09 rpm }
          - { duty: 57.07%, speed: 730.28 rpm }
          - { duty: 76.26%, speed: 817.25 rpm }
          - { duty: 100.00%, speed: 871.66 rpm }
        lag: 130.4 ms
      right:
        forward:
          - { duty: 22.29%, speed: 0.00 rpm }
          - { duty: 23.88%, speed: 112.87 rpm }
          - { duty: 27.36%, speed: 282.06 rpm }
          - { duty: 32.48%, speed: 445.97 rpm }
          - { duty: 40.25%, speed: 589.46 rpm }
          - { duty: 49.66%, speed: 699.48 rpm }
          - { duty: 70.81%, speed: 822.24 rpm }
          - { duty: 100.00%, speed: 888.75 rpm }
        backward:
          - { duty: 18.85%, speed: 0.00 rpm }
          - { duty: 21.50%, speed: 144.74 rpm }
          - { duty: 26.63%, speed: 332.50 rpm }
          - { duty: 32.93%, speed: 479.65 rpm }
          - { duty: 40.32%, speed: 592.15 rpm }
          - { duty: 51.60%, speed: 707.19 rpm }
          - { duty: 70.86%, speed: 812.25 rpm }
          - { duty: 100.00%, speed: 888.43 rpm }
        lag: 145.3 ms
    link:
      delay: 10.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.103 mm and ±0.060 mm
      track: turns seen by the tracker, ±0.183 mm
      curves: ramps on the floor, with RMS misfits of 3.41 rpm and 3.92 rpm
      lags: steps of duty, ±0.6 ms and ±0.7 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.03%
      turnError: 0.02%
    game:
      millimetresPerUnit: 40
      fastestTick: 40.0 ms
      pwm:
        - { motor: -10, left: -80, right: -66 }
        - { motor: -5, left: -72, right: -55 }
        - { motor: -2, left: -68, right: -51 }
        - { motor: -1, left: -67, right: -49 }
        - { motor: 1, left: 64, right: 58 }
        - { motor: 2, left: 65, right: 59 }
        - { motor: 5, left: 69, right: 63 }
        - { motor: 10, left: 78, right: 72 }
      tick: 80.0 ms
  - id: blue1
    wheels:
      diameter:
        left: 31.565 mm
        right: 31.466 mm
      track: 59.713 mm
    motors:
      voltage: 7.098 V
      left:
        forward:
          - { duty: 24.74%, speed: 0.00 rpm }
          - { duty: 27.34%, speed: 151.37 rpm }
          - { duty: 31.68%, speed: 323.63 rpm }
          - { duty: 37.67%, speed: 479.20 rpm }
          - { duty: 46.23%, speed: 615.44 rpm }
          - { duty: 58.65%, speed: 735.13 rpm }
          - { duty: 75.43%, speed: 822.24 rpm }
          - { duty: 100.00%, speed: 892.25 rpm }
        backward:
          - { duty: 26.75%, speed: 0.00 rpm }
          - { duty: 29.39%, speed: 172.28 rpm }
          - { duty: 33.71%, speed: 356.98 rpm }
          - { duty: 39.69%, speed: 513.42 rpm }
          - { duty: 47.43%, speed: 635.46 rpm }
          - { duty: 59.64%, speed: 749.77 rpm }
          - { duty: 76.42%, speed: 831.38 rpm }
          - { duty: 100.00%, speed: 892.64 rpm }
        lag: 131.0 ms
      right:
        forward:
          - { duty: 25.69%, speed: 0.00 rpm }
          - { duty: 28.25%, speed: 199.84 rpm }
          - { duty: 31.70%, speed: 376.52 rpm }
          - { duty: 36.81%, speed: 540.11 rpm }
          - { duty: 44.58%, speed: 684.91 rpm }
          - { duty: 58.84%, speed: 820.53 rpm }
          - { duty: 76.43%, speed: 897.20 rpm }
          - { duty: 100.00%, speed: 952.13 rpm }
        backward:
          - { duty: 20.86%, speed: 0.00 rpm }
          - { duty: 22.85%, speed: 124.99 rpm }
          - { duty: 27.06%, speed: 315.74 rpm }
          - { duty: 33.97%, speed: 508.59 rpm }
          - { duty: 42.53%, speed: 648.67 rpm }
          - { duty: 53.89%, speed: 770.89 rpm }
          - { duty: 72.27%, speed: 872.89 rpm }
          - { duty: 100.00%, speed: 951.34 rpm }
        lag: 111.5 ms
    link:
      delay: 15.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.051 mm and ±0.026 mm
      track: turns seen by the tracker, ±0.103 mm
      curves: ramps on the floor, with RMS misfits of 3.33 rpm and 4.12 rpm
      lags: steps of duty, ±0.6 ms and ±0.6 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.11%
      turnError: 0.27%
    game:
      millimetresPerUnit: 40
      fastestTick: 40.0 ms
      pwm:
        - { motor: -10, left: -83, right: -68 }
        - { motor: -5, left: -74, right: -60 }
        - { motor: -2, left: -71, right: -56 }
        - { motor: -1, left: -69, right: -54 }
        - { motor: 1, left: 64, right: 66 }
        - { motor: 2, left: 66, right: 67 }
        - { motor: 5, left: 70, right: 70 }
        - { motor: 10, left: 79, right: 77 }
      tick: 80.0 ms
  - id: blue2
    wheels:
      diameter:
        left: 32.380 mm
        right: 32.382 mm
      track: 59.029 mm
    motors:
      voltage: 7.092 V
      left:
        forward:
          - { duty: 27.98%, speed: 0.00 rpm }
          - { duty: 30.32%, speed: 194.50 rpm }
          - { duty: 33.81%, speed: 380.35 rpm }
          - { duty: 38.91%, speed: 545.99 rpm }
          - { duty: 45.79%, speed: 674.12 rpm }
          - { duty: 54.85%, speed: 779.91 rpm }
          - { duty: 73.93%, speed: 884.45 rpm }
          - { duty: 100.00%, speed: 946.01 rpm }
        backward:
          - { duty: 16.07%, speed: 0.00 rpm }
          - { duty: 18.99%, speed: 122.34 rpm }
          - { duty: 24.13%, speed: 286.58 rpm }
          - { duty: 30.99%, speed: 442.94 rpm }
          - { duty: 39.58%, speed: 577.89 rpm }
          - { duty: 52.04%, speed: 716.65 rpm }
          - { duty: 75.29%, speed: 859.68 rpm }
          - { duty: 100.00%, speed: 941.25 rpm }
        lag: 144.4 ms
      right:
        forward:
          - { duty: 18.68%, speed: 0.00 rpm }
          - { duty: 22.13%, speed: 170.18 rpm }
          - { duty: 27.56%, speed: 342.59 rpm }
          - { duty: 33.57%, speed: 469.10 rpm }
          - { duty: 43.02%, speed: 595.26 rpm }
          - { duty: 56.85%, speed: 704.95 rpm }
          - { duty: 76.09%, speed: 787.42 rpm }
          - { duty: 100.00%, speed: 843.72 rpm }
        backward:
          - { duty: 30.77%, speed: 0.00 rpm }
          - { duty: 32.10%, speed: 163.49 rpm }
          - { duty: 34.66%, speed: 352.40 rpm }
          - { duty: 38.91%, speed: 517.53 rpm }
          - { duty: 44.94%, speed: 635.74 rpm }
          - { duty: 54.85%, speed: 735.31 rpm }
          - { duty: 73.93%, speed: 808.44 rpm }
          - { duty: 100.00%, speed: 847.34 rpm }
        lag: 133.8 ms
    link:
      delay: 15.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.027 mm and ±0.027 mm
      track: turns seen by the tracker, ±0.072 mm
      curves: ramps on the floor, with RMS misfits of 3.06 rpm and 2.59 rpm
      lags: steps of duty, ±0.5 ms and ±0.5 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.06%
      turnError: 0.11%
    game:
      millimetresPerUnit: 40
      fastestTick: 40.0 ms
      pwm:
        - { motor: -10, left: -62, right: -86 }
        - { motor: -5, left: -50, right: -82 }
        - { motor: -2, left: -45, right: -80 }
        - { motor: -1, left: -43, right: -79 }
        - { motor: 1, left: 72, right: 49 }
        - { motor: 2, left: 73, right: 51 }
        - { motor: 5, left: 76, right: 55 }
        - { motor: 10, left: 82, right: 66 }
      tick: 80.0 ms
  - id: blue3
    wheels:
      diameter:
        left: 32.314 mm
        right: 32.364 mm
      track: 61.956 mm
    motors:
      voltage: 7.092 V
      left:
        forward:
          - { duty: 24.78%, speed: 0.00 rpm }
          - { duty: 26.39%, speed: 131.57 rpm }
          - { duty: 29.90%, speed: 301.90 rpm }
          - { duty: 34.11%, speed: 443.02 rpm }
          - { duty: 42.70%, speed: 593.77 rpm }
          - { duty: 53.31%, speed: 696.17 rpm }
          - { duty: 72.49%, speed: 782.82 rpm }
          - { duty: 100.00%, speed: 836.92 rpm }
        backward:
          - { duty: 21.79%, speed: 0.00 rpm }
          - { duty: 24.52%, speed: 162.77 rpm }
          - { duty: 28.74%, speed: 326.88 rpm }
          - { duty: 33.36%, speed: 446.52 rpm }
          - { duty: 40.82%, speed: 567.55 rpm }
          - { duty: 50.71%, speed: 668.22 rpm }
          - { duty: 69.84%, speed: 769.73 rpm }
          - { duty: 100.00%, speed: 836.31 rpm }
        lag: 133.9 ms
      right:
        forward:
          - { duty: 23.78%, speed: 0.00 rpm }
          - { duty: 26.19%, speed: 165.79 rpm }
          - { duty: 29.64%, speed: 330.68 rpm }
          - { duty: 34.75%, speed: 487.53 rpm }
          - { duty: 41.70%, speed: 618.21 rpm }
          - { duty: 53.07%, speed: 747.79 rpm }
          - { duty: 72.24%, speed: 849.54 rpm }
          - { duty: 100.00%, speed: 916.80 rpm }
        backward:
          - { duty: 28.64%, speed: 0.00 rpm }
          - { duty: 29.89%, speed: 134.20 rpm }
          - { duty: 32.74%, speed: 339.14 rpm }
          - { duty: 37.81%, speed: 533.12 rpm }
          - { duty: 44.70%, speed: 669.56 rpm }
          - { duty: 55.77%, speed: 785.34 rpm }
          - { duty: 72.52%, speed: 862.81 rpm }
          - { duty: 100.00%, speed: 918.53 rpm }
        lag: 140.2 ms
    link:
      delay: 10.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.024 mm and ±0.034 mm
      track: turns seen by the tracker, ±0.079 mm
      curves: ramps on the floor, with RMS misfits of 3.21 rpm and 3.15 rpm
      lags: steps of duty, ±0.6 ms and ±0.5 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.10%
      turnError: 0.06%
    game:
      millimetresPerUnit: 40
      fastestTick: 40.0 ms
      pwm:
        - { motor: -10, left: -71, right: -82 }
        - { motor: -5, left: -62, right: -77 }
        - { motor: -2, left: -58, right: -74 }
        - { motor: -1, left: -57, right: -74 }
        - { motor: 1, left: 64, right: 62 }
        - { motor: 2, left: 65, right: 63 }
        - { motor: 5, left: 68, right: 66 }
        - { motor: 10, left: 76, right: 74 }
      tick: 80.0 ms
  - id: blue4
    wheels:
      diameter:
        left: 31.333 mm
        right: 31.285 mm
      track: 62.056 mm
    motors:
      voltage: 7.095 V
      left:
        forward:
          - { duty: 25.01%, speed: 0.00 rpm }
          - { duty: 26.94%, speed: 142.63 rpm }
          - { duty: 30.39%, speed: 315.23 rpm }
          - { duty: 35.52%, speed: 473.09 rpm }
          - { duty: 42.37%, speed: 592.91 rpm }
          - { duty: 52.29%, speed: 700.61 rpm }
          - { duty: 71.63%, speed: 795.81 rpm }
          - { duty: 100.00%, speed: 854.65 rpm }
        backward:
          - { duty: 19.51%, speed: 0.00 rpm }
          - { duty: 22.56%, speed: 155.74 rpm }
          - { duty: 27.70%, speed: 336.07 rpm }
          - { duty: 34.28%, speed: 478.60 rpm }
          - { duty: 41.44%, speed: 579.72 rpm }
          - { duty: 53.24%, speed: 691.90 rpm }
          - { duty: 72.48%, speed: 785.80 rpm }
          - { duty: 100.00%, speed: 853.14 rpm }
        lag: 106.2 ms
      right:
        forward:
          - { duty: 19.36%, speed: 0.00 rpm }
          - { duty: 21.98%, speed: 110.58 rpm }
          - { duty: 27.70%, speed: 285.22 rpm }
          - { duty: 33.71%, speed: 415.60 rpm }
          - { duty: 42.30%, speed: 546.60 rpm }
          - { duty: 54.84%, speed: 678.27 rpm }
          - { duty: 74.08%, speed: 792.87 rpm }
          - { duty: 100.00%, speed: 879.92 rpm }
        backward:
          - { duty: 29.31%, speed: 0.00 rpm }
          - { duty: 31.79%, speed: 185.97 rpm }
          - { duty: 35.21%, speed: 357.06 rpm }
          - { duty: 40.29%, speed: 510.65 rpm }
          - { duty: 47.20%, speed: 632.74 rpm }
          - { duty: 58.71%, speed: 745.69 rpm }
          - { duty: 75.57%, speed: 827.57 rpm }
          - { duty: 100.00%, speed: 883.62 rpm }
        lag: 131.2 ms
    link:
      delay: 10.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.036 mm and ±0.022 mm
      track: turns seen by the tracker, ±0.081 mm
      curves: ramps on the floor, with RMS misfits of 3.21 rpm and 2.60 rpm
      lags: steps of duty, ±0.5 ms and ±0.5 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.15%
      turnError: 0.25%
    game:
      millimetresPerUnit: 40
      fastestTick: 40.0 ms
      pwm:
        - { motor: -10, left: -68, right: -87 }
        - { motor: -5, left: -57, right: -80 }
        - { motor: -2, left: -53, right: -77 }
        - { motor: -1, left: -51, right: -76 }
        - { motor: 1, left: 65, right: 51 }
        - { motor: 2, left: 66, right: 53 }
        - { motor: 5, left: 69, right: 60 }
        - { motor: 10, left: 77, right: 73 }
      tick: 80.0 ms
  - id: blue5
    wheels:
      diameter:
        left: 32.047 mm
        right: 31.496 mm
      track: 60.670 mm
    motors:
      voltage: 7.094 V
      left:
        forward:
          - { duty: 27.17%, speed: 0.00 rpm }
          - { duty: 29.78%, speed: 187.30 rpm }
          - { duty: 33.23%, speed: 351.68 rpm }
          - { duty: 38.33%, speed: 499.69 rpm }
          - { duty: 44.90%, speed: 614.35 rpm }
          - { duty: 55.54%, speed: 725.99 rpm }
          - { duty: 72.31%, speed: 808.84 rpm }
          - { duty: 100.00%, speed: 871.96 rpm }
        backward:
          - { duty: 30.17%, speed: 0.00 rpm }
          - { duty: 31.65%, speed: 151.79 rpm }
          - { duty: 34.20%, speed: 318.76 rpm }
          - { duty: 37.66%, speed: 464.41 rpm }
          - { duty: 43.67%, speed: 602.97 rpm }
          - { duty: 51.52%, speed: 708.15 rpm }
          - { duty: 68.35%, speed: 809.63 rpm }
          - { duty: 100.00%, speed: 873.20 rpm }
        lag: 124.8 ms
      right:
        forward:
          - { duty: 18.82%, speed: 0.00 rpm }
          - { duty: 21.66%, speed: 143.85 rpm }
          - { duty: 26.83%, speed: 328.62 rpm }
          - { duty: 33.93%, speed: 495.44 rpm }
          - { duty: 43.10%, speed: 630.94 rpm }
          - { duty: 54.79%, speed: 746.61 rpm }
          - { duty: 71.56%, speed: 843.91 rpm }
          - { duty: 100.00%, speed: 932.13 rpm }
        backward:
          - { duty: 26.20%, speed: 0.00 rpm }
          - { duty: 27.79%, speed: 137.69 rpm }
          - { duty: 31.51%, speed: 339.87 rpm }
          - { duty: 36.38%, speed: 502.90 rpm }
          - { duty: 43.22%, speed: 639.06 rpm }
          - { duty: 53.97%, speed: 768.67 rpm }
          - { duty: 73.17%, speed: 869.91 rpm }
          - { duty: 100.00%, speed: 934.22 rpm }
        lag: 124.4 ms
    link:
      delay: 10.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.222 mm and ±0.160 mm
      track: turns seen by the tracker, ±0.387 mm
      curves: ramps on the floor, with RMS misfits of 3.58 rpm and 3.70 rpm
      lags: steps of duty, ±0.6 ms and ±0.6 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.04%
      turnError: 0.00%
    game:
      millimetresPerUnit: 40
      fastestTick: 40.0 ms
      pwm:
        - { motor: -10, left: -86, right: -79 }
        - { motor: -5, left: -81, right: -72 }
        - { motor: -2, left: -78, right: -69 }
        - { motor: -1, left: -78, right: -68 }
        - { motor: 1, left: 70, right: 50 }
        - { motor: 2, left: 71, right: 51 }
        - { motor: 5, left: 75, right: 56 }
        - { motor: 10, left: 82, right: 67 }
      tick: 80.0 ms
