# yaml-language-server: $schema=./calibration.schema.json
version: 1
robots:
  - id: red1
    wheels:
      diameter:
        left: 31.867 mm
        right: 32.110 mm
      track: 58.167 mm
    motors:
      voltage: 7.089 V
      left:
        forward:
          - { duty: 27.90%, speed: 0.00 rpm }
          - { duty: 30.11%, speed: 207.25 rpm }
          - { duty: 33.53%, speed: 391.67 rpm }
          - { duty: 37.84%, speed: 532.12 rpm }
          - { duty: 43.83%, speed: 642.35 rpm }
          - { duty: 51.69%, speed: 735.07 rpm }
          - { duty: 68.55%, speed: 828.31 rpm }
          - { duty: 100.00%, speed: 889.94 rpm }
        backward:
          - { duty: 21.31%, speed: 0.00 rpm }
          - { duty: 23.03%, speed: 118.96 rpm }
          - { duty: 27.36%, speed: 307.95 rpm }
          - { duty: 31.91%, speed: 439.96 rpm }
          - { duty: 38.50%, speed: 565.47 rpm }
          - { duty: 47.97%, speed: 680.78 rpm }
          - { duty: 68.30%, speed: 811.32 rpm }
          - { duty: 100.00%, speed: 887.56 rpm }
        lag: 129.1 ms
        fine:
          forward:
            - { duty: 27.89%, speed: 0.00 rpm }
            - { duty: 30.11%, speed: 202.87 rpm }
            - { duty: 31.82%, speed: 304.05 rpm }
            - { duty: 33.53%, speed: 386.81 rpm }
            - { duty: 34.97%, speed: 439.85 rpm }
            - { duty: 36.40%, speed: 487.20 rpm }
            - { duty: 37.84%, speed: 525.85 rpm }
            - { duty: 39.84%, speed: 572.02 rpm }
            - { duty: 41.83%, speed: 607.88 rpm }
            - { duty: 43.83%, speed: 640.58 rpm }
            - { duty: 46.45%, speed: 673.67 rpm }
            - { duty: 49.07%, speed: 703.54 rpm }
            - { duty: 51.69%, speed: 720.90 rpm }
            - { duty: 57.31%, speed: 773.76 rpm }
            - { duty: 62.93%, speed: 799.47 rpm }
            - { duty: 68.55%, speed: 818.03 rpm }
            - { duty: 79.03%, speed: 851.43 rpm }
            - { duty: 89.52%, speed: 872.57 rpm }
            - { duty: 100.00%, speed: 888.72 rpm }
          backward:
            - { duty: 21.23%, speed: 0.00 rpm }
            - { duty: 23.03%, speed: 112.37 rpm }
            - { duty: 24.47%, speed: 184.82 rpm }
            - { duty: 25.91%, speed: 247.34 rpm }
            - { duty: 27.36%, speed: 303.48 rpm }
            - { duty: 28.87%, speed: 353.11 rpm }
            - { duty: 30.39%, speed: 396.11 rpm }
            - { duty: 31.91%, speed: 436.55 rpm }
            - { duty: 34.10%, speed: 483.55 rpm }
            - { duty: 36.30%, speed: 525.73 rpm }
            - { duty: 38.50%, speed: 561.70 rpm }
            - { duty: 41.65%, speed: 606.18 rpm }
            - { duty: 44.81%, speed: 642.45 rpm }
            - { duty: 47.97%, speed: 674.49 rpm }
            - { duty: 54.75%, speed: 726.75 rpm }
            - { duty: 61.52%, speed: 775.71 rpm }
            - { duty: 68.30%, speed: 797.14 rpm }
            - { duty: 78.87%, speed: 838.42 rpm }
            - { duty: 89.43%, speed: 865.11 rpm }
            - { duty: 100.00%, speed: 886.66 rpm }
      right:
        forward:
          - { duty: 17.42%, speed: 0.00 rpm }
          - { duty: 20.45%, speed: 117.35 rpm }
          - { duty: 26.46%, speed: 284.57 rpm }
          - { duty: 33.37%, speed: 420.38 rpm }
          - { duty: 42.81%, speed: 548.81 rpm }
          - { duty: 56.16%, speed: 672.69 rpm }
          - { duty: 75.52%, speed: 777.30 rpm }
          - { duty: 100.00%, speed: 856.23 rpm }
        backward:
          - { duty: 30.67%, speed: 0.00 rpm }
          - { duty: 32.41%, speed: 164.64 rpm }
          - { duty: 35.55%, speed: 345.05 rpm }
          - { duty: 39.80%, speed: 494.04 rpm }
          - { duty: 46.65%, speed: 624.18 rpm }
          - { duty: 57.33%, speed: 733.52 rpm }
          - { duty: 74.11%, speed: 808.84 rpm }
          - { duty: 100.00%, speed: 861.34 rpm }
        lag: 125.5 ms
        fine:
          forward:
            - { duty: 17.37%, speed: 0.00 rpm }
            - { duty: 18.94%, speed: 58.68 rpm }
            - { duty: 20.45%, speed: 113.42 rpm }
            - { duty: 22.46%, speed: 176.12 rpm }
            - { duty: 24.46%, speed: 231.30 rpm }
            - { duty: 26.46%, speed: 280.13 rpm }
            - { duty: 28.76%, speed: 331.80 rpm }
            - { duty: 31.06%, speed: 376.47 rpm }
            - { duty: 33.37%, speed: 416.33 rpm }
            - { duty: 36.51%, speed: 465.58 rpm }
            - { duty: 39.66%, speed: 507.94 rpm }
            - { duty: 42.81%, speed: 545.73 rpm }
            - { duty: 47.26%, speed: 592.42 rpm }
            - { duty: 51.71%, speed: 629.54 rpm }
            - { duty: 56.16%, speed: 667.57 rpm }
            - { duty: 62.61%, speed: 712.38 rpm }
            - { duty: 69.07%, speed: 740.79 rpm }
            - { duty: 75.52%, speed: 774.43 rpm }
            - { duty: 83.68%, speed: 804.94 rpm }
            - { duty: 91.84%, speed: 832.65 rpm }
            - { duty: 100.00%, speed: 855.51 rpm }
          backward:
            - { duty: 30.64%, speed: 0.00 rpm }
            - { duty: 32.41%, speed: 161.68 rpm }
            - { duty: 33.98%, speed: 259.04 rpm }
            - { duty: 35.55%, speed: 340.15 rpm }
            - { duty: 36.96%, speed: 397.84 rpm }
            - { duty: 38.38%, speed: 446.60 rpm }
            - { duty: 39.80%, speed: 486.84 rpm }
            - { duty: 42.08%, speed: 541.48 rpm }
            - { duty: 44.36%, speed: 584.04 rpm }
            - { duty: 46.65%, speed: 619.40 rpm }
            - { duty: 50.21%, speed: 664.97 rpm }
            - { duty: 53.77%, speed: 692.43 rpm }
            - { duty: 57.33%, speed: 732.15 rpm }
            - { duty: 62.93%, speed: 761.40 rpm }
            - { duty: 68.52%, speed: 782.69 rpm }
            - { duty: 74.11%, speed: 805.36 rpm }
            - { duty: 82.74%, speed: 828.34 rpm }
            - { duty: 91.37%, speed: 846.96 rpm }
            - { duty: 100.00%, speed: 860.31 rpm }
    link:
      delay: 10.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.025 mm and ±0.027 mm
      track: turns seen by the tracker, ±0.067 mm
      curves: ramps on the floor, with RMS misfits of 3.45 rpm and 2.46 rpm
      lags: steps of duty, ±0.5 ms and ±0.4 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.41%
      turnError: 0.04%
    game:
      millimetresPerUnit: 40
      fastestTick: 40.0 ms
      pwm:
        - { motor: -10, left: -69, right: -89 }
        - { motor: -5, left: -61, right: -82 }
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
        left: 31.720 mm
        right: 31.982 mm
      track: 57.571 mm
    motors:
      voltage: 7.077 V
      left:
        forward:
          - { duty: 21.05%, speed: 0.00 rpm }
          - { duty: 23.03%, speed: 125.68 rpm }
          - { duty: 27.31%, speed: 315.89 rpm }
          - { duty: 33.27%, speed: 486.33 rpm }
          - { duty: 40.43%, speed: 613.86 rpm }
          - { duty: 48.71%, speed: 718.11 rpm }
          - { duty: 69.48%, speed: 860.92 rpm }
          - { duty: 100.00%, speed: 945.13 rpm }
        backward:
          - { duty: 30.91%, speed: 0.00 rpm }
          - { duty: 32.84%, speed: 224.53 rpm }
          - { duty: 35.69%, speed: 426.79 rpm }
          - { duty: 39.99%, speed: 591.05 rpm }
          - { duty: 46.01%, speed: 714.48 rpm }
          - { duty: 55.61%, speed: 820.24 rpm }
          - { duty: 72.44%, speed: 897.88 rpm }
          - { duty: 100.00%, speed: 948.55 rpm }
        lag: 120.7 ms
        fine:
          forward:
            - { duty: 21.01%, speed: 0.00 rpm }
            - { duty: 23.03%, speed: 122.14 rpm }
            - { duty: 24.46%, speed: 191.38 rpm }
            - { duty: 25.88%, speed: 254.40 rpm }
            - { duty: 27.31%, speed: 309.66 rpm }
            - { duty: 29.29%, speed: 375.75 rpm }
            - { duty: 31.28%, speed: 432.26 rpm }
            - { duty: 33.27%, speed: 480.54 rpm }
            - { duty: 35.65%, speed: 530.80 rpm }
            - { duty: 38.04%, speed: 574.18 rpm }
            - { duty: 40.43%, speed: 611.25 rpm }
            - { duty: 43.19%, speed: 650.00 rpm }
            - { duty: 45.95%, speed: 681.69 rpm }
            - { duty: 48.71%, speed: 710.97 rpm }
            - { duty: 55.63%, speed: 771.53 rpm }
            - { duty: 62.55%, speed: 818.94 rpm }
            - { duty: 69.48%, speed: 848.40 rpm }
            - { duty: 79.65%, speed: 890.53 rpm }
            - { duty: 89.83%, speed: 920.03 rpm }
            - { duty: 100.00%, speed: 944.15 rpm }
          backward:
            - { duty: 30.88%, speed: 0.00 rpm }
            - { duty: 32.84%, speed: 219.50 rpm }
            - { duty: 34.26%, speed: 332.22 rpm }
            - { duty: 35.69%, speed: 418.88 rpm }
            - { duty: 37.13%, speed: 483.89 rpm }
            - { duty: 38.56%, speed: 542.52 rpm }
            - { duty: 39.99%, speed: 580.00 rpm }
            - { duty: 42.00%, speed: 638.23 rpm }
            - { duty: 44.00%, speed: 675.65 rpm }
            - { duty: 46.01%, speed: 710.44 rpm }
            - { duty: 49.21%, speed: 751.77 rpm }
            - { duty: 52.41%, speed: 786.94 rpm }
            - { duty: 55.61%, speed: 809.29 rpm }
            - { duty: 61.22%, speed: 852.32 rpm }
            - { duty: 66.83%, speed: 869.86 rpm }
            - { duty: 72.44%, speed: 893.67 rpm }
            - { duty: 81.62%, speed: 916.86 rpm }
            - { duty: 90.81%, speed: 934.39 rpm }
            - { duty: 100.00%, speed: 947.64 rpm }
      right:
        forward:
          - { duty: 28.53%, speed: 0.00 rpm }
          - { duty: 29.96%, speed: 143.93 rpm }
          - { duty: 32.57%, speed: 300.31 rpm }
          - { duty: 36.00%, speed: 441.99 rpm }
          - { duty: 42.88%, speed: 588.86 rpm }
          - { duty: 51.48%, speed: 688.40 rpm }
          - { duty: 68.40%, speed: 780.35 rpm }
          - { duty: 100.00%, speed: 840.13 rpm }
        backward:
          - { duty: 21.37%, speed: 0.00 rpm }
          - { duty: 24.46%, speed: 167.03 rpm }
          - { duty: 29.05%, speed: 331.96 rpm }
          - { duty: 34.12%, speed: 451.33 rpm }
          - { duty: 41.00%, speed: 560.29 rpm }
          - { duty: 53.50%, speed: 683.19 rpm }
          - { duty: 74.99%, speed: 781.03 rpm }
          - { duty: 100.00%, speed: 837.45 rpm }
        lag: 141.1 ms
        fine:
          forward:
            - { duty: 28.50%, speed: 0.00 rpm }
            - { duty: 29.96%, speed: 138.93 rpm }
            - { duty: 31.27%, speed: 226.62 rpm }
            - { duty: 32.57%, speed: 296.88 rpm }
            - { duty: 34.29%, speed: 374.94 rpm }
            - { duty: 36.00%, speed: 433.02 rpm }
            - { duty: 38.29%, speed: 496.42 rpm }
            - { duty: 40.58%, speed: 543.20 rpm }
            - { duty: 42.88%, speed: 584.69 rpm }
            - { duty: 45.75%, speed: 623.12 rpm }
            - { duty: 48.61%, speed: 655.13 rpm }
            - { duty: 51.48%, speed: 679.01 rpm }
            - { duty: 57.12%, speed: 723.84 rpm }
            - { duty: 62.76%, speed: 752.41 rpm }
            - { duty: 68.40%, speed: 771.17 rpm }
            - { duty: 78.93%, speed: 803.12 rpm }
            - { duty: 89.47%, speed: 823.26 rpm }
            - { duty: 100.00%, speed: 838.99 rpm }
          backward:
            - { duty: 21.44%, speed: 0.00 rpm }
            - { duty: 22.92%, speed: 86.61 rpm }
            - { duty: 24.46%, speed: 161.37 rpm }
            - { duty: 25.99%, speed: 224.66 rpm }
            - { duty: 27.52%, speed: 280.25 rpm }
            - { duty: 29.05%, speed: 326.90 rpm }
            - { duty: 30.74%, speed: 373.25 rpm }
            - { duty: 32.43%, speed: 412.89 rpm }
            - { duty: 34.12%, speed: 447.82 rpm }
            - { duty: 36.41%, speed: 489.67 rpm }
            - { duty: 38.71%, speed: 525.01 rpm }
            - { duty: 41.00%, speed: 556.74 rpm }
            - { duty: 45.16%, speed: 604.14 rpm }
            - { duty: 49.33%, speed: 641.96 rpm }
            - { duty: 53.50%, speed: 672.53 rpm }
            - { duty: 60.66%, speed: 720.76 rpm }
            - { duty: 67.82%, speed: 748.38 rpm }
            - { duty: 74.99%, speed: 777.22 rpm }
            - { duty: 83.33%, speed: 800.48 rpm }
            - { duty: 91.66%, speed: 820.78 rpm }
            - { duty: 100.00%, speed: 836.82 rpm }
    link:
      delay: 10.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.067 mm and ±0.049 mm
      track: turns seen by the tracker, ±0.132 mm
      curves: ramps on the floor, with RMS misfits of 3.70 rpm and 3.10 rpm
      lags: steps of duty, ±0.5 ms and ±0.6 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.07%
      turnError: 0.15%
    game:
      millimetresPerUnit: 40
      fastestTick: 40.0 ms
      pwm:
        - { motor: -10, left: -86, right: -72 }
        - { motor: -5, left: -82, right: -62 }
        - { motor: -2, left: -80, right: -57 }
        - { motor: -1, left: -79, right: -56 }
        - { motor: 1, left: 55, right: 74 }
        - { motor: 2, left: 56, right: 74 }
        - { motor: 5, left: 60, right: 77 }
        - { motor: 10, left: 69, right: 83 }
      tick: 80.0 ms
  - id: red3
    wheels:
      diameter:
        left: 31.711 mm
        right: 31.858 mm
      track: 59.266 mm
    motors:
      voltage: 7.090 V
      left:
        forward:
          - { duty: 21.34%, speed: 0.00 rpm }
          - { duty: 24.13%, speed: 169.88 rpm }
          - { duty: 29.23%, speed: 367.29 rpm }
          - { duty: 36.07%, speed: 521.25 rpm }
          - { duty: 43.81%, speed: 627.17 rpm }
          - { duty: 54.00%, speed: 720.11 rpm }
          - { duty: 73.17%, speed: 812.57 rpm }
          - { duty: 100.00%, speed: 875.26 rpm }
        backward:
          - { duty: 19.51%, speed: 0.00 rpm }
          - { duty: 22.41%, speed: 159.41 rpm }
          - { duty: 27.56%, speed: 346.43 rpm }
          - { duty: 33.85%, speed: 490.77 rpm }
          - { duty: 42.16%, speed: 607.69 rpm }
          - { duty: 52.04%, speed: 704.20 rpm }
          - { duty: 71.28%, speed: 804.69 rpm }
          - { duty: 100.00%, speed: 874.71 rpm }
        lag: 120.7 ms
        fine:
          forward:
            - { duty: 21.37%, speed: 0.00 rpm }
            - { duty: 22.73%, speed: 87.90 rpm }
            - { duty: 24.13%, speed: 162.38 rpm }
            - { duty: 25.83%, speed: 240.86 rpm }
            - { duty: 27.53%, speed: 304.06 rpm }
            - { duty: 29.23%, speed: 360.11 rpm }
            - { duty: 31.51%, speed: 421.36 rpm }
            - { duty: 33.79%, speed: 473.03 rpm }
            - { duty: 36.07%, speed: 517.03 rpm }
            - { duty: 38.65%, speed: 557.35 rpm }
            - { duty: 41.23%, speed: 593.33 rpm }
            - { duty: 43.81%, speed: 625.07 rpm }
            - { duty: 47.20%, speed: 659.68 rpm }
            - { duty: 50.60%, speed: 688.81 rpm }
            - { duty: 54.00%, speed: 713.76 rpm }
            - { duty: 60.39%, speed: 753.72 rpm }
            - { duty: 66.78%, speed: 782.51 rpm }
            - { duty: 73.17%, speed: 808.15 rpm }
            - { duty: 82.12%, speed: 835.16 rpm }
            - { duty: 91.06%, speed: 856.82 rpm }
            - { duty: 100.00%, speed: 874.43 rpm }
          backward:
            - { duty: 19.55%, speed: 0.00 rpm }
            - { duty: 20.96%, speed: 81.39 rpm }
            - { duty: 22.41%, speed: 153.47 rpm }
            - { duty: 24.13%, speed: 225.41 rpm }
            - { duty: 25.85%, speed: 287.43 rpm }
            - { duty: 27.56%, speed: 340.65 rpm }
            - { duty: 29.66%, speed: 396.84 rpm }
            - { duty: 31.76%, speed: 443.82 rpm }
            - { duty: 33.85%, speed: 485.61 rpm }
            - { duty: 36.62%, speed: 532.91 rpm }
            - { duty: 39.39%, speed: 570.78 rpm }
            - { duty: 42.16%, speed: 605.93 rpm }
            - { duty: 45.45%, speed: 640.45 rpm }
            - { duty: 48.75%, speed: 670.65 rpm }
            - { duty: 52.04%, speed: 692.79 rpm }
            - { duty: 58.45%, speed: 744.76 rpm }
            - { duty: 64.86%, speed: 769.97 rpm }
            - { duty: 71.28%, speed: 797.79 rpm }
            - { duty: 80.85%, speed: 829.51 rpm }
            - { duty: 90.43%, speed: 854.32 rpm }
            - { duty: 100.00%, speed: 873.77 rpm }
      right:
        forward:
          - { duty: 22.07%, speed: 0.00 rpm }
          - { duty: 23.56%, speed: 114.07 rpm }
          - { duty: 26.99%, speed: 285.02 rpm }
          - { duty: 31.28%, speed: 427.64 rpm }
          - { duty: 38.15%, speed: 564.60 rpm }
          - { duty: 46.74%, speed: 667.63 rpm }
          - { duty: 65.66%, speed: 790.89 rpm }
          - { duty: 100.00%, speed: 867.21 rpm }
        backward:
          - { duty: 24.79%, speed: 0.00 rpm }
          - { duty: 27.78%, speed: 225.86 rpm }
          - { duty: 32.37%, speed: 420.53 rpm }
          - { duty: 38.36%, speed: 560.49 rpm }
          - { duty: 46.04%, speed: 664.78 rpm }
          - { duty: 57.93%, speed: 753.20 rpm }
          - { duty: 74.71%, speed: 819.48 rpm }
          - { duty: 100.00%, speed: 867.39 rpm }
        lag: 133.4 ms
        fine:
          forward:
            - { duty: 22.02%, speed: 0.00 rpm }
            - { duty: 23.56%, speed: 109.73 rpm }
            - { duty: 25.27%, speed: 203.77 rpm }
            - { duty: 26.99%, speed: 281.14 rpm }
            - { duty: 28.42%, speed: 335.34 rpm }
            - { duty: 29.85%, speed: 379.81 rpm }
            - { duty: 31.28%, speed: 422.44 rpm }
            - { duty: 33.57%, speed: 476.42 rpm }
            - { duty: 35.86%, speed: 522.69 rpm }
            - { duty: 38.15%, speed: 559.92 rpm }
            - { duty: 41.01%, speed: 600.46 rpm }
            - { duty: 43.87%, speed: 633.82 rpm }
            - { duty: 46.74%, speed: 663.93 rpm }
            - { duty: 53.05%, speed: 710.91 rpm }
            - { duty: 59.35%, speed: 756.21 rpm }
            - { duty: 65.66%, speed: 778.28 rpm }
            - { duty: 77.11%, speed: 818.67 rpm }
            - { duty: 88.55%, speed: 845.63 rpm }
            - { duty: 100.00%, speed: 865.85 rpm }
          backward:
            - { duty: 24.90%, speed: 0.00 rpm }
            - { duty: 26.29%, speed: 120.98 rpm }
            - { duty: 27.78%, speed: 216.63 rpm }
            - { duty: 29.31%, speed: 296.02 rpm }
            - { duty: 30.84%, speed: 358.67 rpm }
            - { duty: 32.37%, speed: 413.05 rpm }
            - { duty: 34.37%, speed: 470.43 rpm }
            - { duty: 36.37%, speed: 517.26 rpm }
            - { duty: 38.36%, speed: 555.68 rpm }
            - { duty: 40.92%, speed: 596.60 rpm }
            - { duty: 43.48%, speed: 632.27 rpm }
            - { duty: 46.04%, speed: 660.90 rpm }
            - { duty: 50.00%, speed: 697.42 rpm }
            - { duty: 53.97%, speed: 725.05 rpm }
            - { duty: 57.93%, speed: 752.47 rpm }
            - { duty: 63.53%, speed: 776.24 rpm }
            - { duty: 69.12%, speed: 798.69 rpm }
            - { duty: 74.71%, speed: 816.17 rpm }
            - { duty: 83.14%, speed: 836.94 rpm }
            - { duty: 91.57%, speed: 853.40 rpm }
            - { duty: 100.00%, speed: 866.81 rpm }
    link:
      delay: 10.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.022 mm and ±0.028 mm
      track: turns seen by the tracker, ±0.065 mm
      curves: ramps on the floor, with RMS misfits of 3.78 rpm and 3.76 rpm
      lags: steps of duty, ±0.6 ms and ±0.6 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.31%
      turnError: 0.17%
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
        left: 31.380 mm
        right: 31.437 mm
      track: 59.768 mm
    motors:
      voltage: 7.085 V
      left:
        forward:
          - { duty: 28.54%, speed: 0.00 rpm }
          - { duty: 30.65%, speed: 167.39 rpm }
          - { duty: 33.51%, speed: 326.53 rpm }
          - { duty: 37.79%, speed: 477.78 rpm }
          - { duty: 43.72%, speed: 608.63 rpm }
          - { duty: 53.92%, speed: 737.73 rpm }
          - { duty: 70.70%, speed: 838.78 rpm }
          - { duty: 100.00%, speed: 912.24 rpm }
        backward:
          - { duty: 31.15%, speed: 0.00 rpm }
          - { duty: 33.44%, speed: 222.82 rpm }
          - { duty: 36.84%, speed: 415.40 rpm }
          - { duty: 41.15%, speed: 556.88 rpm }
          - { duty: 46.59%, speed: 663.90 rpm }
          - { duty: 56.44%, speed: 773.96 rpm }
          - { duty: 73.27%, speed: 857.69 rpm }
          - { duty: 100.00%, speed: 912.87 rpm }
        lag: 126.9 ms
        fine:
          forward:
            - { duty: 28.53%, speed: 0.00 rpm }
            - { duty: 30.65%, speed: 165.90 rpm }
            - { duty: 32.08%, speed: 249.94 rpm }
            - { duty: 33.51%, speed: 321.28 rpm }
            - { duty: 34.93%, speed: 380.69 rpm }
            - { duty: 36.36%, speed: 428.07 rpm }
            - { duty: 37.79%, speed: 474.83 rpm }
            - { duty: 39.76%, speed: 521.79 rpm }
            - { duty: 41.74%, speed: 568.12 rpm }
            - { duty: 43.72%, speed: 603.81 rpm }
            - { duty: 47.12%, speed: 655.10 rpm }
            - { duty: 50.52%, speed: 695.19 rpm }
            - { duty: 53.92%, speed: 728.97 rpm }
            - { duty: 59.51%, speed: 773.99 rpm }
            - { duty: 65.11%, speed: 804.32 rpm }
            - { duty: 70.70%, speed: 832.52 rpm }
            - { duty: 80.47%, speed: 866.51 rpm }
            - { duty: 90.23%, speed: 891.73 rpm }
            - { duty: 100.00%, speed: 910.65 rpm }
          backward:
            - { duty: 31.12%, speed: 0.00 rpm }
            - { duty: 33.44%, speed: 219.14 rpm }
            - { duty: 35.14%, speed: 325.03 rpm }
            - { duty: 36.84%, speed: 408.53 rpm }
            - { duty: 38.28%, speed: 467.27 rpm }
            - { duty: 39.71%, speed: 509.75 rpm }
            - { duty: 41.15%, speed: 553.59 rpm }
            - { duty: 42.96%, speed: 594.45 rpm }
            - { duty: 44.78%, speed: 629.63 rpm }
            - { duty: 46.59%, speed: 660.45 rpm }
            - { duty: 49.87%, speed: 703.96 rpm }
            - { duty: 53.15%, speed: 738.54 rpm }
            - { duty: 56.44%, speed: 766.94 rpm }
            - { duty: 62.05%, speed: 806.66 rpm }
            - { duty: 67.66%, speed: 829.78 rpm }
            - { duty: 73.27%, speed: 852.93 rpm }
            - { duty: 82.18%, speed: 878.40 rpm }
            - { duty: 91.09%, speed: 897.46 rpm }
            - { duty: 100.00%, speed: 911.99 rpm }
      right:
        forward:
          - { duty: 27.03%, speed: 0.00 rpm }
          - { duty: 28.35%, speed: 128.66 rpm }
          - { duty: 31.78%, speed: 326.23 rpm }
          - { duty: 36.29%, speed: 489.79 rpm }
          - { duty: 42.86%, speed: 627.78 rpm }
          - { duty: 51.63%, speed: 742.19 rpm }
          - { duty: 70.86%, speed: 858.43 rpm }
          - { duty: 100.00%, speed: 926.93 rpm }
        backward:
          - { duty: 20.30%, speed: 0.00 rpm }
          - { duty: 22.94%, speed: 147.02 rpm }
          - { duty: 28.33%, speed: 344.88 rpm }
          - { duty: 34.94%, speed: 502.10 rpm }
          - { duty: 44.33%, speed: 641.50 rpm }
          - { duty: 56.31%, speed: 753.24 rpm }
          - { duty: 77.12%, speed: 861.44 rpm }
          - { duty: 100.00%, speed: 923.92 rpm }
        lag: 147.8 ms
        fine:
          forward:
            - { duty: 26.95%, speed: 0.00 rpm }
            - { duty: 28.35%, speed: 122.50 rpm }
            - { duty: 30.07%, speed: 233.19 rpm }
            - { duty: 31.78%, speed: 320.40 rpm }
            - { duty: 33.29%, speed: 384.12 rpm }
            - { duty: 34.79%, speed: 436.51 rpm }
            - { duty: 36.29%, speed: 483.26 rpm }
            - { duty: 38.48%, speed: 539.69 rpm }
            - { duty: 40.67%, speed: 584.23 rpm }
            - { duty: 42.86%, speed: 624.90 rpm }
            - { duty: 45.79%, speed: 667.59 rpm }
            - { duty: 48.71%, speed: 702.44 rpm }
            - { duty: 51.63%, speed: 733.30 rpm }
            - { duty: 58.04%, speed: 785.28 rpm }
            - { duty: 64.45%, speed: 821.99 rpm }
            - { duty: 70.86%, speed: 850.39 rpm }
            - { duty: 80.57%, speed: 882.97 rpm }
            - { duty: 90.29%, speed: 907.60 rpm }
            - { duty: 100.00%, speed: 925.85 rpm }
          backward:
            - { duty: 20.31%, speed: 0.00 rpm }
            - { duty: 21.62%, speed: 76.18 rpm }
            - { duty: 22.94%, speed: 140.36 rpm }
            - { duty: 24.74%, speed: 215.85 rpm }
            - { duty: 26.54%, speed: 283.24 rpm }
            - { duty: 28.33%, speed: 338.94 rpm }
            - { duty: 30.54%, speed: 399.21 rpm }
            - { duty: 32.74%, speed: 451.65 rpm }
            - { duty: 34.94%, speed: 496.89 rpm }
            - { duty: 38.07%, speed: 551.49 rpm }
            - { duty: 41.20%, speed: 597.51 rpm }
            - { duty: 44.33%, speed: 637.87 rpm }
            - { duty: 48.32%, speed: 680.53 rpm }
            - { duty: 52.32%, speed: 715.53 rpm }
            - { duty: 56.31%, speed: 749.12 rpm }
            - { duty: 63.25%, speed: 793.37 rpm }
            - { duty: 70.19%, speed: 827.42 rpm }
            - { duty: 77.12%, speed: 857.14 rpm }
            - { duty: 84.75%, speed: 883.13 rpm }
            - { duty: 92.37%, speed: 905.23 rpm }
            - { duty: 100.00%, speed: 923.49 rpm }
    link:
      delay: 10.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.021 mm and ±0.028 mm
      track: turns seen by the tracker, ±0.066 mm
      curves: ramps on the floor, with RMS misfits of 3.02 rpm and 3.18 rpm
      lags: steps of duty, ±0.5 ms and ±0.6 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.06%
      turnError: 0.21%
    game:
      millimetresPerUnit: 40
      fastestTick: 40.0 ms
      pwm:
        - { motor: -10, left: -89, right: -69 }
        - { motor: -5, left: -83, right: -59 }
        - { motor: -2, left: -81, right: -55 }
        - { motor: -1, left: -80, right: -53 }
        - { motor: 1, left: 74, right: 70 }
        - { motor: 2, left: 75, right: 71 }
        - { motor: 5, left: 78, right: 73 }
        - { motor: 10, left: 84, right: 80 }
      tick: 80.0 ms
  - id: red5
    wheels:
      diameter:
        left: 31.607 mm
        right: 31.435 mm
      track: 61.968 mm
    motors:
      voltage: 7.083 V
      left:
        forward:
          - { duty: 24.70%, speed: 0.00 rpm }
          - { duty: 27.46%, speed: 168.53 rpm }
          - { duty: 31.76%, speed: 342.92 rpm }
          - { duty: 36.93%, speed: 477.32 rpm }
          - { duty: 42.95%, speed: 578.66 rpm }
          - { duty: 51.43%, speed: 681.72 rpm }
          - { duty: 70.78%, speed: 797.92 rpm }
          - { duty: 100.00%, speed: 871.73 rpm }
        backward:
          - { duty: 25.94%, speed: 0.00 rpm }
          - { duty: 28.47%, speed: 171.40 rpm }
          - { duty: 32.73%, speed: 354.45 rpm }
          - { duty: 37.94%, speed: 493.97 rpm }
          - { duty: 45.59%, speed: 618.87 rpm }
          - { duty: 56.84%, speed: 725.63 rpm }
          - { duty: 73.68%, speed: 808.90 rpm }
          - { duty: 100.00%, speed: 871.82 rpm }
        lag: 130.7 ms
        fine:
          forward:
            - { duty: 24.79%, speed: 0.00 rpm }
            - { duty: 26.08%, speed: 89.85 rpm }
            - { duty: 27.46%, speed: 160.97 rpm }
            - { duty: 28.89%, speed: 231.01 rpm }
            - { duty: 30.33%, speed: 286.16 rpm }
            - { duty: 31.76%, speed: 338.92 rpm }
            - { duty: 33.48%, speed: 388.97 rpm }
            - { duty: 35.21%, speed: 434.26 rpm }
            - { duty: 36.93%, speed: 473.79 rpm }
            - { duty: 38.93%, speed: 512.00 rpm }
            - { duty: 40.94%, speed: 546.77 rpm }
            - { duty: 42.95%, speed: 577.45 rpm }
            - { duty: 45.78%, speed: 614.38 rpm }
            - { duty: 48.60%, speed: 645.72 rpm }
            - { duty: 51.43%, speed: 670.99 rpm }
            - { duty: 57.88%, speed: 726.25 rpm }
            - { duty: 64.33%, speed: 760.07 rpm }
            - { duty: 70.78%, speed: 789.75 rpm }
            - { duty: 80.52%, speed: 824.44 rpm }
            - { duty: 90.26%, speed: 850.37 rpm }
            - { duty: 100.00%, speed: 870.57 rpm }
          backward:
            - { duty: 26.03%, speed: 0.00 rpm }
            - { duty: 27.20%, speed: 91.12 rpm }
            - { duty: 28.47%, speed: 164.06 rpm }
            - { duty: 29.89%, speed: 235.87 rpm }
            - { duty: 31.31%, speed: 296.11 rpm }
            - { duty: 32.73%, speed: 349.46 rpm }
            - { duty: 34.47%, speed: 402.82 rpm }
            - { duty: 36.20%, speed: 449.02 rpm }
            - { duty: 37.94%, speed: 489.56 rpm }
            - { duty: 40.49%, speed: 537.31 rpm }
            - { duty: 43.04%, speed: 580.85 rpm }
            - { duty: 45.59%, speed: 614.47 rpm }
            - { duty: 49.34%, speed: 657.30 rpm }
            - { duty: 53.09%, speed: 688.49 rpm }
            - { duty: 56.84%, speed: 722.03 rpm }
            - { duty: 62.46%, speed: 757.65 rpm }
            - { duty: 68.07%, speed: 779.83 rpm }
            - { duty: 73.68%, speed: 804.73 rpm }
            - { duty: 82.45%, speed: 832.28 rpm }
            - { duty: 91.23%, speed: 853.82 rpm }
            - { duty: 100.00%, speed: 870.94 rpm }
      right:
        forward:
          - { duty: 22.43%, speed: 0.00 rpm }
          - { duty: 23.87%, speed: 112.37 rpm }
          - { duty: 28.16%, speed: 313.25 rpm }
          - { duty: 34.20%, speed: 483.32 rpm }
          - { duty: 41.87%, speed: 611.72 rpm }
          - { duty: 53.64%, speed: 730.21 rpm }
          - { duty: 72.07%, speed: 822.32 rpm }
          - { duty: 100.00%, speed: 889.01 rpm }
        backward:
          - { duty: 19.04%, speed: 0.00 rpm }
          - { duty: 20.65%, speed: 104.03 rpm }
          - { duty: 25.75%, speed: 305.18 rpm }
          - { duty: 31.76%, speed: 455.87 rpm }
          - { duty: 39.46%, speed: 581.51 rpm }
          - { duty: 51.43%, speed: 705.35 rpm }
          - { duty: 70.78%, speed: 811.42 rpm }
          - { duty: 100.00%, speed: 888.34 rpm }
        lag: 147.4 ms
        fine:
          forward:
            - { duty: 22.36%, speed: 0.00 rpm }
            - { duty: 23.87%, speed: 106.28 rpm }
            - { duty: 25.30%, speed: 182.70 rpm }
            - { duty: 26.73%, speed: 248.99 rpm }
            - { duty: 28.16%, speed: 306.00 rpm }
            - { duty: 30.17%, speed: 373.12 rpm }
            - { duty: 32.19%, speed: 429.66 rpm }
            - { duty: 34.20%, speed: 477.35 rpm }
            - { duty: 36.76%, speed: 529.25 rpm }
            - { duty: 39.31%, speed: 569.48 rpm }
            - { duty: 41.87%, speed: 608.37 rpm }
            - { duty: 45.79%, speed: 653.80 rpm }
            - { duty: 49.71%, speed: 691.38 rpm }
            - { duty: 53.64%, speed: 719.69 rpm }
            - { duty: 59.78%, speed: 764.87 rpm }
            - { duty: 65.93%, speed: 790.38 rpm }
            - { duty: 72.07%, speed: 817.35 rpm }
            - { duty: 81.38%, speed: 846.73 rpm }
            - { duty: 90.69%, speed: 869.70 rpm }
            - { duty: 100.00%, speed: 888.01 rpm }
          backward:
            - { duty: 18.95%, speed: 0.00 rpm }
            - { duty: 20.65%, speed: 96.98 rpm }
            - { duty: 22.35%, speed: 173.56 rpm }
            - { duty: 24.05%, speed: 242.12 rpm }
            - { duty: 25.75%, speed: 299.26 rpm }
            - { duty: 27.75%, speed: 357.26 rpm }
            - { duty: 29.76%, speed: 407.17 rpm }
            - { duty: 31.76%, speed: 451.81 rpm }
            - { duty: 34.33%, speed: 499.68 rpm }
            - { duty: 36.90%, speed: 542.06 rpm }
            - { duty: 39.46%, speed: 576.91 rpm }
            - { duty: 43.45%, speed: 625.57 rpm }
            - { duty: 47.44%, speed: 665.05 rpm }
            - { duty: 51.43%, speed: 695.67 rpm }
            - { duty: 57.88%, speed: 746.15 rpm }
            - { duty: 64.33%, speed: 776.19 rpm }
            - { duty: 70.78%, speed: 804.72 rpm }
            - { duty: 80.52%, speed: 839.15 rpm }
            - { duty: 90.26%, speed: 865.65 rpm }
            - { duty: 100.00%, speed: 887.24 rpm }
    link:
      delay: 10.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.026 mm and ±0.024 mm
      track: turns seen by the tracker, ±0.067 mm
      curves: ramps on the floor, with RMS misfits of 3.38 rpm and 3.49 rpm
      lags: steps of duty, ±0.6 ms and ±0.6 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.10%
      turnError: 0.01%
    game:
      millimetresPerUnit: 40
      fastestTick: 40.0 ms
      pwm:
        - { motor: -10, left: -80, right: -66 }
        - { motor: -5, left: -72, right: -56 }
        - { motor: -2, left: -68, right: -51 }
        - { motor: -1, left: -67, right: -50 }
        - { motor: 1, left: 64, right: 58 }
        - { motor: 2, left: 66, right: 59 }
        - { motor: 5, left: 69, right: 63 }
        - { motor: 10, left: 78, right: 71 }
      tick: 80.0 ms
  - id: blue1
    wheels:
      diameter:
        left: 31.565 mm
        right: 31.494 mm
      track: 59.707 mm
    motors:
      voltage: 7.088 V
      left:
        forward:
          - { duty: 24.74%, speed: 0.00 rpm }
          - { duty: 27.34%, speed: 150.62 rpm }
          - { duty: 31.62%, speed: 320.42 rpm }
          - { duty: 37.61%, speed: 477.79 rpm }
          - { duty: 46.17%, speed: 613.96 rpm }
          - { duty: 58.20%, speed: 732.23 rpm }
          - { duty: 77.47%, speed: 830.15 rpm }
          - { duty: 100.00%, speed: 891.22 rpm }
        backward:
          - { duty: 26.76%, speed: 0.00 rpm }
          - { duty: 29.03%, speed: 152.75 rpm }
          - { duty: 32.70%, speed: 321.64 rpm }
          - { duty: 37.85%, speed: 473.23 rpm }
          - { duty: 44.73%, speed: 600.95 rpm }
          - { duty: 56.84%, speed: 731.58 rpm }
          - { duty: 73.67%, speed: 822.94 rpm }
          - { duty: 100.00%, speed: 892.57 rpm }
        lag: 127.4 ms
        fine:
          forward:
            - { duty: 24.76%, speed: 0.00 rpm }
            - { duty: 26.04%, speed: 77.65 rpm }
            - { duty: 27.34%, speed: 146.92 rpm }
            - { duty: 28.76%, speed: 208.84 rpm }
            - { duty: 30.19%, speed: 267.85 rpm }
            - { duty: 31.62%, speed: 314.20 rpm }
            - { duty: 33.61%, speed: 376.61 rpm }
            - { duty: 35.61%, speed: 426.61 rpm }
            - { duty: 37.61%, speed: 472.31 rpm }
            - { duty: 40.46%, speed: 526.44 rpm }
            - { duty: 43.32%, speed: 571.34 rpm }
            - { duty: 46.17%, speed: 610.15 rpm }
            - { duty: 50.18%, speed: 656.70 rpm }
            - { duty: 54.19%, speed: 688.69 rpm }
            - { duty: 58.20%, speed: 731.94 rpm }
            - { duty: 64.62%, speed: 765.90 rpm }
            - { duty: 71.05%, speed: 799.22 rpm }
            - { duty: 77.47%, speed: 826.63 rpm }
            - { duty: 84.98%, speed: 851.77 rpm }
            - { duty: 92.49%, speed: 873.16 rpm }
            - { duty: 100.00%, speed: 890.58 rpm }
          backward:
            - { duty: 26.72%, speed: 0.00 rpm }
            - { duty: 29.03%, speed: 149.60 rpm }
            - { duty: 30.25%, speed: 212.55 rpm }
            - { duty: 31.48%, speed: 267.09 rpm }
            - { duty: 32.70%, speed: 316.27 rpm }
            - { duty: 34.42%, speed: 374.92 rpm }
            - { duty: 36.14%, speed: 425.37 rpm }
            - { duty: 37.85%, speed: 468.87 rpm }
            - { duty: 40.15%, speed: 517.83 rpm }
            - { duty: 42.44%, speed: 560.22 rpm }
            - { duty: 44.73%, speed: 595.98 rpm }
            - { duty: 48.76%, speed: 648.86 rpm }
            - { duty: 52.80%, speed: 689.05 rpm }
            - { duty: 56.84%, speed: 726.49 rpm }
            - { duty: 62.45%, speed: 765.43 rpm }
            - { duty: 68.06%, speed: 791.50 rpm }
            - { duty: 73.67%, speed: 818.81 rpm }
            - { duty: 82.44%, speed: 848.61 rpm }
            - { duty: 91.22%, speed: 873.11 rpm }
            - { duty: 100.00%, speed: 891.46 rpm }
      right:
        forward:
          - { duty: 25.70%, speed: 0.00 rpm }
          - { duty: 27.63%, speed: 159.51 rpm }
          - { duty: 30.99%, speed: 348.71 rpm }
          - { duty: 36.14%, speed: 525.72 rpm }
          - { duty: 43.87%, speed: 673.02 rpm }
          - { duty: 54.43%, speed: 791.46 rpm }
          - { duty: 73.67%, speed: 890.99 rpm }
          - { duty: 100.00%, speed: 951.89 rpm }
        backward:
          - { duty: 20.84%, speed: 0.00 rpm }
          - { duty: 23.61%, speed: 168.38 rpm }
          - { duty: 28.74%, speed: 369.50 rpm }
          - { duty: 33.88%, speed: 503.94 rpm }
          - { duty: 42.44%, speed: 648.65 rpm }
          - { duty: 55.04%, speed: 779.21 rpm }
          - { duty: 74.21%, speed: 879.61 rpm }
          - { duty: 100.00%, speed: 950.41 rpm }
        lag: 107.8 ms
        fine:
          forward:
            - { duty: 25.67%, speed: 0.00 rpm }
            - { duty: 27.63%, speed: 155.97 rpm }
            - { duty: 29.31%, speed: 258.43 rpm }
            - { duty: 30.99%, speed: 343.30 rpm }
            - { duty: 32.71%, speed: 410.83 rpm }
            - { duty: 34.42%, speed: 468.70 rpm }
            - { duty: 36.14%, speed: 518.34 rpm }
            - { duty: 38.72%, speed: 578.70 rpm }
            - { duty: 41.29%, speed: 627.67 rpm }
            - { duty: 43.87%, speed: 668.78 rpm }
            - { duty: 47.39%, speed: 714.04 rpm }
            - { duty: 50.91%, speed: 751.89 rpm }
            - { duty: 54.43%, speed: 781.11 rpm }
            - { duty: 60.85%, speed: 829.26 rpm }
            - { duty: 67.26%, speed: 858.01 rpm }
            - { duty: 73.67%, speed: 885.75 rpm }
            - { duty: 82.44%, speed: 912.81 rpm }
            - { duty: 91.22%, speed: 934.86 rpm }
            - { duty: 100.00%, speed: 950.98 rpm }
          backward:
            - { duty: 20.88%, speed: 0.00 rpm }
            - { duty: 22.23%, speed: 88.27 rpm }
            - { duty: 23.61%, speed: 159.67 rpm }
            - { duty: 25.32%, speed: 240.56 rpm }
            - { duty: 27.03%, speed: 305.89 rpm }
            - { duty: 28.74%, speed: 365.40 rpm }
            - { duty: 30.45%, speed: 414.62 rpm }
            - { duty: 32.17%, speed: 459.02 rpm }
            - { duty: 33.88%, speed: 499.07 rpm }
            - { duty: 36.73%, speed: 556.04 rpm }
            - { duty: 39.58%, speed: 603.35 rpm }
            - { duty: 42.44%, speed: 644.37 rpm }
            - { duty: 46.64%, speed: 694.33 rpm }
            - { duty: 50.84%, speed: 735.48 rpm }
            - { duty: 55.04%, speed: 768.08 rpm }
            - { duty: 61.43%, speed: 819.59 rpm }
            - { duty: 67.82%, speed: 843.68 rpm }
            - { duty: 74.21%, speed: 875.49 rpm }
            - { duty: 82.81%, speed: 905.25 rpm }
            - { duty: 91.40%, speed: 929.61 rpm }
            - { duty: 100.00%, speed: 949.42 rpm }
    link:
      delay: 15.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.022 mm and ±0.026 mm
      track: turns seen by the tracker, ±0.066 mm
      curves: ramps on the floor, with RMS misfits of 2.33 rpm and 2.95 rpm
      lags: steps of duty, ±0.4 ms and ±0.4 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.02%
      turnError: 0.25%
    game:
      millimetresPerUnit: 40
      fastestTick: 40.0 ms
      pwm:
        - { motor: -10, left: -82, right: -69 }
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
        left: 32.477 mm
        right: 32.434 mm
      track: 59.176 mm
    motors:
      voltage: 7.082 V
      left:
        forward:
          - { duty: 28.10%, speed: 0.00 rpm }
          - { duty: 29.56%, speed: 136.88 rpm }
          - { duty: 33.01%, speed: 343.40 rpm }
          - { duty: 38.14%, speed: 526.00 rpm }
          - { duty: 45.82%, speed: 676.32 rpm }
          - { duty: 57.41%, speed: 797.31 rpm }
          - { duty: 74.10%, speed: 883.48 rpm }
          - { duty: 100.00%, speed: 945.80 rpm }
        backward:
          - { duty: 16.18%, speed: 0.00 rpm }
          - { duty: 19.07%, speed: 126.70 rpm }
          - { duty: 25.87%, speed: 330.99 rpm }
          - { duty: 32.80%, speed: 474.82 rpm }
          - { duty: 43.02%, speed: 620.15 rpm }
          - { duty: 54.45%, speed: 732.68 rpm }
          - { duty: 73.69%, speed: 850.76 rpm }
          - { duty: 100.00%, speed: 941.30 rpm }
        lag: 144.8 ms
        fine:
          forward:
            - { duty: 28.06%, speed: 0.00 rpm }
            - { duty: 29.56%, speed: 132.73 rpm }
            - { duty: 31.28%, speed: 244.82 rpm }
            - { duty: 33.01%, speed: 337.88 rpm }
            - { duty: 34.72%, speed: 407.08 rpm }
            - { duty: 36.43%, speed: 468.65 rpm }
            - { duty: 38.14%, speed: 518.04 rpm }
            - { duty: 40.70%, speed: 580.50 rpm }
            - { duty: 43.26%, speed: 629.34 rpm }
            - { duty: 45.82%, speed: 670.69 rpm }
            - { duty: 49.69%, speed: 720.85 rpm }
            - { duty: 53.55%, speed: 756.50 rpm }
            - { duty: 57.41%, speed: 794.98 rpm }
            - { duty: 62.98%, speed: 828.87 rpm }
            - { duty: 68.54%, speed: 854.38 rpm }
            - { duty: 74.10%, speed: 879.46 rpm }
            - { duty: 82.74%, speed: 906.51 rpm }
            - { duty: 91.37%, speed: 928.18 rpm }
            - { duty: 100.00%, speed: 944.77 rpm }
          backward:
            - { duty: 16.13%, speed: 0.00 rpm }
            - { duty: 17.62%, speed: 65.18 rpm }
            - { duty: 19.07%, speed: 119.57 rpm }
            - { duty: 21.33%, speed: 198.03 rpm }
            - { duty: 23.60%, speed: 268.08 rpm }
            - { duty: 25.87%, speed: 325.75 rpm }
            - { duty: 28.18%, speed: 379.90 rpm }
            - { duty: 30.49%, speed: 426.86 rpm }
            - { duty: 32.80%, speed: 470.86 rpm }
            - { duty: 36.20%, speed: 526.16 rpm }
            - { duty: 39.61%, speed: 574.91 rpm }
            - { duty: 43.02%, speed: 616.89 rpm }
            - { duty: 46.83%, speed: 658.11 rpm }
            - { duty: 50.64%, speed: 695.15 rpm }
            - { duty: 54.45%, speed: 726.64 rpm }
            - { duty: 60.86%, speed: 775.04 rpm }
            - { duty: 67.28%, speed: 811.56 rpm }
            - { duty: 73.69%, speed: 845.77 rpm }
            - { duty: 82.46%, speed: 882.85 rpm }
            - { duty: 91.23%, speed: 914.65 rpm }
            - { duty: 100.00%, speed: 940.27 rpm }
      right:
        forward:
          - { duty: 18.70%, speed: 0.00 rpm }
          - { duty: 21.64%, speed: 144.72 rpm }
          - { duty: 25.87%, speed: 296.63 rpm }
          - { duty: 32.80%, speed: 454.55 rpm }
          - { duty: 40.44%, speed: 564.10 rpm }
          - { duty: 50.01%, speed: 657.23 rpm }
          - { duty: 68.87%, speed: 765.44 rpm }
          - { duty: 100.00%, speed: 844.18 rpm }
        backward:
          - { duty: 30.79%, speed: 0.00 rpm }
          - { duty: 32.12%, speed: 163.77 rpm }
          - { duty: 34.72%, speed: 352.55 rpm }
          - { duty: 39.00%, speed: 519.48 rpm }
          - { duty: 44.99%, speed: 634.10 rpm }
          - { duty: 52.63%, speed: 718.32 rpm }
          - { duty: 69.40%, speed: 798.23 rpm }
          - { duty: 100.00%, speed: 847.65 rpm }
        lag: 133.2 ms
        fine:
          forward:
            - { duty: 18.69%, speed: 0.00 rpm }
            - { duty: 20.17%, speed: 72.09 rpm }
            - { duty: 21.64%, speed: 141.71 rpm }
            - { duty: 23.05%, speed: 198.93 rpm }
            - { duty: 24.46%, speed: 246.36 rpm }
            - { duty: 25.87%, speed: 290.75 rpm }
            - { duty: 28.18%, speed: 352.63 rpm }
            - { duty: 30.49%, speed: 404.41 rpm }
            - { duty: 32.80%, speed: 450.07 rpm }
            - { duty: 35.34%, speed: 492.20 rpm }
            - { duty: 37.89%, speed: 529.37 rpm }
            - { duty: 40.44%, speed: 561.71 rpm }
            - { duty: 43.63%, speed: 596.39 rpm }
            - { duty: 46.82%, speed: 626.51 rpm }
            - { duty: 50.01%, speed: 652.51 rpm }
            - { duty: 56.30%, speed: 697.26 rpm }
            - { duty: 62.59%, speed: 730.99 rpm }
            - { duty: 68.87%, speed: 757.75 rpm }
            - { duty: 79.25%, speed: 794.07 rpm }
            - { duty: 89.62%, speed: 821.91 rpm }
            - { duty: 100.00%, speed: 842.87 rpm }
          backward:
            - { duty: 30.78%, speed: 0.00 rpm }
            - { duty: 32.12%, speed: 160.42 rpm }
            - { duty: 33.42%, speed: 263.14 rpm }
            - { duty: 34.72%, speed: 344.27 rpm }
            - { duty: 36.15%, speed: 413.42 rpm }
            - { duty: 37.57%, speed: 466.76 rpm }
            - { duty: 39.00%, speed: 511.31 rpm }
            - { duty: 41.00%, speed: 560.99 rpm }
            - { duty: 43.00%, speed: 599.14 rpm }
            - { duty: 44.99%, speed: 630.99 rpm }
            - { duty: 47.54%, speed: 663.27 rpm }
            - { duty: 50.08%, speed: 689.65 rpm }
            - { duty: 52.63%, speed: 709.01 rpm }
            - { duty: 58.22%, speed: 749.42 rpm }
            - { duty: 63.81%, speed: 771.79 rpm }
            - { duty: 69.40%, speed: 791.87 rpm }
            - { duty: 79.60%, speed: 816.83 rpm }
            - { duty: 89.80%, speed: 834.32 rpm }
            - { duty: 100.00%, speed: 846.43 rpm }
    link:
      delay: 10.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.026 mm and ±0.023 mm
      track: turns seen by the tracker, ±0.064 mm
      curves: ramps on the floor, with RMS misfits of 2.54 rpm and 2.35 rpm
      lags: steps of duty, ±0.4 ms and ±0.4 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.12%
      turnError: 0.11%
    game:
      millimetresPerUnit: 40
      fastestTick: 40.0 ms
      pwm:
        - { motor: -10, left: -63, right: -87 }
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
        left: 32.397 mm
        right: 32.402 mm
      track: 62.069 mm
    motors:
      voltage: 7.082 V
      left:
        forward:
          - { duty: 24.81%, speed: 0.00 rpm }
          - { duty: 26.45%, speed: 129.63 rpm }
          - { duty: 29.84%, speed: 301.75 rpm }
          - { duty: 34.15%, speed: 438.25 rpm }
          - { duty: 40.08%, speed: 555.57 rpm }
          - { duty: 49.56%, speed: 664.46 rpm }
          - { duty: 67.69%, speed: 769.29 rpm }
          - { duty: 100.00%, speed: 837.56 rpm }
        backward:
          - { duty: 21.82%, speed: 0.00 rpm }
          - { duty: 24.44%, speed: 157.83 rpm }
          - { duty: 28.73%, speed: 325.74 rpm }
          - { duty: 33.88%, speed: 456.25 rpm }
          - { duty: 40.75%, speed: 565.52 rpm }
          - { duty: 49.32%, speed: 653.95 rpm }
          - { duty: 67.26%, speed: 760.34 rpm }
          - { duty: 100.00%, speed: 836.75 rpm }
        lag: 134.7 ms
        fine:
          forward:
            - { duty: 24.75%, speed: 0.00 rpm }
            - { duty: 26.45%, speed: 124.55 rpm }
            - { duty: 28.14%, speed: 221.28 rpm }
            - { duty: 29.84%, speed: 296.48 rpm }
            - { duty: 31.28%, speed: 349.04 rpm }
            - { duty: 32.71%, speed: 394.62 rpm }
            - { duty: 34.15%, speed: 434.07 rpm }
            - { duty: 36.12%, speed: 479.60 rpm }
            - { duty: 38.10%, speed: 518.54 rpm }
            - { duty: 40.08%, speed: 549.96 rpm }
            - { duty: 43.24%, speed: 595.45 rpm }
            - { duty: 46.40%, speed: 629.62 rpm }
            - { duty: 49.56%, speed: 658.62 rpm }
            - { duty: 55.60%, speed: 703.03 rpm }
            - { duty: 61.65%, speed: 736.61 rpm }
            - { duty: 67.69%, speed: 761.00 rpm }
            - { duty: 78.46%, speed: 794.63 rpm }
            - { duty: 89.23%, speed: 818.19 rpm }
            - { duty: 100.00%, speed: 836.22 rpm }
          backward:
            - { duty: 21.87%, speed: 0.00 rpm }
            - { duty: 23.13%, speed: 82.46 rpm }
            - { duty: 24.44%, speed: 151.89 rpm }
            - { duty: 25.87%, speed: 217.23 rpm }
            - { duty: 27.30%, speed: 272.48 rpm }
            - { duty: 28.73%, speed: 320.82 rpm }
            - { duty: 30.45%, speed: 371.68 rpm }
            - { duty: 32.17%, speed: 413.20 rpm }
            - { duty: 33.88%, speed: 452.45 rpm }
            - { duty: 36.17%, speed: 495.19 rpm }
            - { duty: 38.46%, speed: 530.85 rpm }
            - { duty: 40.75%, speed: 561.92 rpm }
            - { duty: 43.61%, speed: 596.98 rpm }
            - { duty: 46.46%, speed: 624.64 rpm }
            - { duty: 49.32%, speed: 650.22 rpm }
            - { duty: 55.30%, speed: 693.42 rpm }
            - { duty: 61.28%, speed: 726.45 rpm }
            - { duty: 67.26%, speed: 751.97 rpm }
            - { duty: 78.18%, speed: 788.97 rpm }
            - { duty: 89.09%, speed: 815.33 rpm }
            - { duty: 100.00%, speed: 835.25 rpm }
      right:
        forward:
          - { duty: 23.82%, speed: 0.00 rpm }
          - { duty: 25.86%, speed: 145.05 rpm }
          - { duty: 29.90%, speed: 342.77 rpm }
          - { duty: 36.73%, speed: 532.95 rpm }
          - { duty: 44.45%, speed: 653.95 rpm }
          - { duty: 55.24%, speed: 759.74 rpm }
          - { duty: 72.88%, speed: 850.52 rpm }
          - { duty: 100.00%, speed: 916.69 rpm }
        backward:
          - { duty: 28.66%, speed: 0.00 rpm }
          - { duty: 29.85%, speed: 134.23 rpm }
          - { duty: 32.71%, speed: 332.25 rpm }
          - { duty: 36.96%, speed: 505.58 rpm }
          - { duty: 43.01%, speed: 641.50 rpm }
          - { duty: 51.86%, speed: 753.13 rpm }
          - { duty: 68.55%, speed: 852.15 rpm }
          - { duty: 100.00%, speed: 919.02 rpm }
        lag: 140.5 ms
        fine:
          forward:
            - { duty: 23.80%, speed: 0.00 rpm }
            - { duty: 25.86%, speed: 143.09 rpm }
            - { duty: 27.21%, speed: 213.30 rpm }
            - { duty: 28.55%, speed: 278.48 rpm }
            - { duty: 29.90%, speed: 333.86 rpm }
            - { duty: 32.18%, speed: 411.04 rpm }
            - { duty: 34.45%, speed: 474.46 rpm }
            - { duty: 36.73%, speed: 526.53 rpm }
            - { duty: 39.30%, speed: 574.09 rpm }
            - { duty: 41.88%, speed: 615.90 rpm }
            - { duty: 44.45%, speed: 650.83 rpm }
            - { duty: 48.04%, speed: 691.39 rpm }
            - { duty: 51.64%, speed: 725.31 rpm }
            - { duty: 55.24%, speed: 753.85 rpm }
            - { duty: 61.12%, speed: 792.81 rpm }
            - { duty: 67.00%, speed: 820.19 rpm }
            - { duty: 72.88%, speed: 845.98 rpm }
            - { duty: 81.92%, speed: 874.83 rpm }
            - { duty: 90.96%, speed: 897.88 rpm }
            - { duty: 100.00%, speed: 915.71 rpm }
          backward:
            - { duty: 28.62%, speed: 0.00 rpm }
            - { duty: 29.85%, speed: 127.31 rpm }
            - { duty: 31.28%, speed: 240.38 rpm }
            - { duty: 32.71%, speed: 324.46 rpm }
            - { duty: 34.13%, speed: 394.04 rpm }
            - { duty: 35.54%, speed: 450.44 rpm }
            - { duty: 36.96%, speed: 498.89 rpm }
            - { duty: 38.98%, speed: 553.75 rpm }
            - { duty: 41.00%, speed: 599.43 rpm }
            - { duty: 43.01%, speed: 637.14 rpm }
            - { duty: 45.96%, speed: 680.99 rpm }
            - { duty: 48.91%, speed: 716.42 rpm }
            - { duty: 51.86%, speed: 743.89 rpm }
            - { duty: 57.42%, speed: 790.75 rpm }
            - { duty: 62.99%, speed: 819.66 rpm }
            - { duty: 68.55%, speed: 844.05 rpm }
            - { duty: 79.03%, speed: 877.44 rpm }
            - { duty: 89.52%, speed: 900.42 rpm }
            - { duty: 100.00%, speed: 917.53 rpm }
    link:
      delay: 10.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.028 mm and ±0.022 mm
      track: turns seen by the tracker, ±0.067 mm
      curves: ramps on the floor, with RMS misfits of 3.20 rpm and 3.22 rpm
      lags: steps of duty, ±0.5 ms and ±0.5 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.01%
      turnError: 0.15%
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
        left: 31.354 mm
        right: 31.340 mm
      track: 62.166 mm
    motors:
      voltage: 7.086 V
      left:
        forward:
          - { duty: 25.17%, speed: 0.00 rpm }
          - { duty: 26.41%, speed: 104.96 rpm }
          - { duty: 29.56%, speed: 276.85 rpm }
          - { duty: 33.27%, speed: 411.44 rpm }
          - { duty: 39.01%, speed: 540.91 rpm }
          - { duty: 48.39%, speed: 666.23 rpm }
          - { duty: 69.32%, speed: 791.86 rpm }
          - { duty: 100.00%, speed: 854.38 rpm }
        backward:
          - { duty: 19.63%, speed: 0.00 rpm }
          - { duty: 21.62%, speed: 112.39 rpm }
          - { duty: 26.70%, speed: 306.09 rpm }
          - { duty: 32.71%, speed: 448.19 rpm }
          - { duty: 38.72%, speed: 544.76 rpm }
          - { duty: 48.17%, speed: 648.49 rpm }
          - { duty: 66.47%, speed: 766.78 rpm }
          - { duty: 100.00%, speed: 853.41 rpm }
        lag: 109.9 ms
        fine:
          forward:
            - { duty: 25.12%, speed: 0.00 rpm }
            - { duty: 26.41%, speed: 99.75 rpm }
            - { duty: 27.99%, speed: 195.19 rpm }
            - { duty: 29.56%, speed: 271.98 rpm }
            - { duty: 30.80%, speed: 323.90 rpm }
            - { duty: 32.03%, speed: 367.11 rpm }
            - { duty: 33.27%, speed: 407.08 rpm }
            - { duty: 35.18%, speed: 456.38 rpm }
            - { duty: 37.09%, speed: 501.11 rpm }
            - { duty: 39.01%, speed: 535.10 rpm }
            - { duty: 42.14%, speed: 586.33 rpm }
            - { duty: 45.27%, speed: 625.10 rpm }
            - { duty: 48.39%, speed: 657.53 rpm }
            - { duty: 55.37%, speed: 713.26 rpm }
            - { duty: 62.34%, speed: 756.92 rpm }
            - { duty: 69.32%, speed: 779.13 rpm }
            - { duty: 79.55%, speed: 813.63 rpm }
            - { duty: 89.77%, speed: 835.89 rpm }
            - { duty: 100.00%, speed: 853.69 rpm }
          backward:
            - { duty: 19.59%, speed: 0.00 rpm }
            - { duty: 21.62%, speed: 105.91 rpm }
            - { duty: 23.31%, speed: 181.09 rpm }
            - { duty: 25.01%, speed: 244.58 rpm }
            - { duty: 26.70%, speed: 299.67 rpm }
            - { duty: 28.71%, speed: 355.21 rpm }
            - { duty: 30.71%, speed: 403.26 rpm }
            - { duty: 32.71%, speed: 444.98 rpm }
            - { duty: 34.71%, speed: 481.09 rpm }
            - { duty: 36.72%, speed: 513.22 rpm }
            - { duty: 38.72%, speed: 541.86 rpm }
            - { duty: 41.87%, speed: 581.50 rpm }
            - { duty: 45.02%, speed: 614.72 rpm }
            - { duty: 48.17%, speed: 644.62 rpm }
            - { duty: 54.27%, speed: 687.79 rpm }
            - { duty: 60.37%, speed: 732.79 rpm }
            - { duty: 66.47%, speed: 754.50 rpm }
            - { duty: 77.64%, speed: 798.37 rpm }
            - { duty: 88.82%, speed: 828.49 rpm }
            - { duty: 100.00%, speed: 852.02 rpm }
      right:
        forward:
          - { duty: 19.32%, speed: 0.00 rpm }
          - { duty: 23.03%, speed: 144.80 rpm }
          - { duty: 28.42%, speed: 302.95 rpm }
          - { duty: 36.14%, speed: 458.41 rpm }
          - { duty: 45.59%, speed: 583.97 rpm }
          - { duty: 57.65%, speed: 697.91 rpm }
          - { duty: 76.09%, speed: 799.77 rpm }
          - { duty: 100.00%, speed: 879.38 rpm }
        backward:
          - { duty: 29.39%, speed: 0.00 rpm }
          - { duty: 31.85%, speed: 192.15 rpm }
          - { duty: 36.13%, speed: 390.03 rpm }
          - { duty: 41.27%, speed: 529.15 rpm }
          - { duty: 47.29%, speed: 632.27 rpm }
          - { duty: 59.05%, speed: 748.13 rpm }
          - { duty: 78.14%, speed: 835.47 rpm }
          - { duty: 100.00%, speed: 883.16 rpm }
        lag: 133.3 ms
        fine:
          forward:
            - { duty: 19.41%, speed: 0.00 rpm }
            - { duty: 20.56%, speed: 51.17 rpm }
            - { duty: 21.79%, speed: 95.99 rpm }
            - { duty: 23.03%, speed: 142.07 rpm }
            - { duty: 24.83%, speed: 200.10 rpm }
            - { duty: 26.62%, speed: 251.41 rpm }
            - { duty: 28.42%, speed: 298.49 rpm }
            - { duty: 30.99%, speed: 357.61 rpm }
            - { duty: 33.57%, speed: 408.45 rpm }
            - { duty: 36.14%, speed: 454.22 rpm }
            - { duty: 39.29%, speed: 501.74 rpm }
            - { duty: 42.44%, speed: 544.79 rpm }
            - { duty: 45.59%, speed: 581.61 rpm }
            - { duty: 49.61%, speed: 623.89 rpm }
            - { duty: 53.63%, speed: 653.73 rpm }
            - { duty: 57.65%, speed: 698.72 rpm }
            - { duty: 63.79%, speed: 732.48 rpm }
            - { duty: 69.94%, speed: 766.08 rpm }
            - { duty: 76.09%, speed: 796.18 rpm }
            - { duty: 84.06%, speed: 828.34 rpm }
            - { duty: 92.03%, speed: 855.45 rpm }
            - { duty: 100.00%, speed: 878.63 rpm }
          backward:
            - { duty: 29.39%, speed: 0.00 rpm }
            - { duty: 30.62%, speed: 98.30 rpm }
            - { duty: 31.85%, speed: 186.68 rpm }
            - { duty: 33.28%, speed: 261.58 rpm }
            - { duty: 34.71%, speed: 327.89 rpm }
            - { duty: 36.13%, speed: 382.59 rpm }
            - { duty: 37.84%, speed: 441.16 rpm }
            - { duty: 39.56%, speed: 481.91 rpm }
            - { duty: 41.27%, speed: 527.34 rpm }
            - { duty: 43.28%, speed: 564.77 rpm }
            - { duty: 45.28%, speed: 599.78 rpm }
            - { duty: 47.29%, speed: 627.77 rpm }
            - { duty: 51.21%, speed: 677.52 rpm }
            - { duty: 55.13%, speed: 707.34 rpm }
            - { duty: 59.05%, speed: 747.34 rpm }
            - { duty: 65.41%, speed: 778.22 rpm }
            - { duty: 71.78%, speed: 809.71 rpm }
            - { duty: 78.14%, speed: 831.17 rpm }
            - { duty: 85.43%, speed: 852.54 rpm }
            - { duty: 92.71%, speed: 868.91 rpm }
            - { duty: 100.00%, speed: 882.79 rpm }
    link:
      delay: 10.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.024 mm and ±0.023 mm
      track: turns seen by the tracker, ±0.066 mm
      curves: ramps on the floor, with RMS misfits of 4.29 rpm and 3.10 rpm
      lags: steps of duty, ±0.6 ms and ±0.6 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.04%
      turnError: 0.10%
    game:
      millimetresPerUnit: 40
      fastestTick: 40.0 ms
      pwm:
        - { motor: -10, left: -68, right: -87 }
        - { motor: -5, left: -58, right: -80 }
        - { motor: -2, left: -53, right: -77 }
        - { motor: -1, left: -51, right: -76 }
        - { motor: 1, left: 65, right: 51 }
        - { motor: 2, left: 66, right: 53 }
        - { motor: 5, left: 70, right: 59 }
        - { motor: 10, left: 77, right: 73 }
      tick: 80.0 ms
  - id: blue5
    wheels:
      diameter:
        left: 31.822 mm
        right: 31.476 mm
      track: 60.495 mm
    motors:
      voltage: 7.085 V
      left:
        forward:
          - { duty: 27.21%, speed: 0.00 rpm }
          - { duty: 29.90%, speed: 193.05 rpm }
          - { duty: 33.29%, speed: 350.42 rpm }
          - { duty: 37.81%, speed: 488.53 rpm }
          - { duty: 45.30%, speed: 619.71 rpm }
          - { duty: 55.80%, speed: 726.67 rpm }
          - { duty: 72.57%, speed: 809.50 rpm }
          - { duty: 100.00%, speed: 871.85 rpm }
        backward:
          - { duty: 30.30%, speed: 0.00 rpm }
          - { duty: 31.60%, speed: 151.13 rpm }
          - { duty: 35.00%, speed: 358.93 rpm }
          - { duty: 39.29%, speed: 509.83 rpm }
          - { duty: 45.31%, speed: 629.65 rpm }
          - { duty: 56.05%, speed: 743.86 rpm }
          - { duty: 74.49%, speed: 824.63 rpm }
          - { duty: 100.00%, speed: 872.38 rpm }
        lag: 124.9 ms
        fine:
          forward:
            - { duty: 27.28%, speed: 0.00 rpm }
            - { duty: 28.55%, speed: 100.94 rpm }
            - { duty: 29.90%, speed: 188.06 rpm }
            - { duty: 31.59%, speed: 276.88 rpm }
            - { duty: 33.29%, speed: 345.89 rpm }
            - { duty: 34.80%, speed: 399.37 rpm }
            - { duty: 36.30%, speed: 442.58 rpm }
            - { duty: 37.81%, speed: 484.12 rpm }
            - { duty: 40.31%, speed: 533.95 rpm }
            - { duty: 42.81%, speed: 580.50 rpm }
            - { duty: 45.30%, speed: 615.37 rpm }
            - { duty: 48.80%, speed: 657.41 rpm }
            - { duty: 52.30%, speed: 691.02 rpm }
            - { duty: 55.80%, speed: 717.59 rpm }
            - { duty: 61.39%, speed: 760.06 rpm }
            - { duty: 66.98%, speed: 778.70 rpm }
            - { duty: 72.57%, speed: 805.66 rpm }
            - { duty: 81.71%, speed: 832.58 rpm }
            - { duty: 90.86%, speed: 854.20 rpm }
            - { duty: 100.00%, speed: 870.67 rpm }
          backward:
            - { duty: 30.24%, speed: 0.00 rpm }
            - { duty: 31.60%, speed: 144.48 rpm }
            - { duty: 33.30%, speed: 262.18 rpm }
            - { duty: 35.00%, speed: 351.54 rpm }
            - { duty: 36.43%, speed: 411.82 rpm }
            - { duty: 37.86%, speed: 464.58 rpm }
            - { duty: 39.29%, speed: 502.44 rpm }
            - { duty: 41.30%, speed: 553.29 rpm }
            - { duty: 43.30%, speed: 591.53 rpm }
            - { duty: 45.31%, speed: 625.00 rpm }
            - { duty: 48.89%, speed: 671.79 rpm }
            - { duty: 52.47%, speed: 705.46 rpm }
            - { duty: 56.05%, speed: 736.64 rpm }
            - { duty: 62.19%, speed: 775.67 rpm }
            - { duty: 68.34%, speed: 797.59 rpm }
            - { duty: 74.49%, speed: 820.77 rpm }
            - { duty: 82.99%, speed: 842.36 rpm }
            - { duty: 91.50%, speed: 858.78 rpm }
            - { duty: 100.00%, speed: 871.72 rpm }
      right:
        forward:
          - { duty: 18.96%, speed: 0.00 rpm }
          - { duty: 21.04%, speed: 119.17 rpm }
          - { duty: 26.98%, speed: 332.95 rpm }
          - { duty: 33.88%, speed: 492.67 rpm }
          - { duty: 42.44%, speed: 622.45 rpm }
          - { duty: 54.44%, speed: 744.58 rpm }
          - { duty: 74.49%, speed: 855.45 rpm }
          - { duty: 100.00%, speed: 931.35 rpm }
        backward:
          - { duty: 26.18%, speed: 0.00 rpm }
          - { duty: 27.85%, speed: 136.54 rpm }
          - { duty: 31.24%, speed: 327.39 rpm }
          - { duty: 36.40%, speed: 504.16 rpm }
          - { duty: 44.14%, speed: 654.32 rpm }
          - { duty: 56.59%, speed: 785.45 rpm }
          - { duty: 74.20%, speed: 871.74 rpm }
          - { duty: 100.00%, speed: 934.15 rpm }
        lag: 124.4 ms
        fine:
          forward:
            - { duty: 18.84%, speed: 0.00 rpm }
            - { duty: 21.04%, speed: 111.90 rpm }
            - { duty: 23.02%, speed: 194.67 rpm }
            - { duty: 25.00%, speed: 265.14 rpm }
            - { duty: 26.98%, speed: 326.85 rpm }
            - { duty: 29.28%, speed: 388.40 rpm }
            - { duty: 31.58%, speed: 441.98 rpm }
            - { duty: 33.88%, speed: 487.38 rpm }
            - { duty: 36.73%, speed: 538.98 rpm }
            - { duty: 39.59%, speed: 580.80 rpm }
            - { duty: 42.44%, speed: 619.59 rpm }
            - { duty: 46.44%, speed: 665.10 rpm }
            - { duty: 50.44%, speed: 703.08 rpm }
            - { duty: 54.44%, speed: 736.13 rpm }
            - { duty: 61.12%, speed: 785.76 rpm }
            - { duty: 67.81%, speed: 818.23 rpm }
            - { duty: 74.49%, speed: 851.06 rpm }
            - { duty: 82.99%, speed: 882.17 rpm }
            - { duty: 91.50%, speed: 909.08 rpm }
            - { duty: 100.00%, speed: 930.52 rpm }
          backward:
            - { duty: 26.14%, speed: 0.00 rpm }
            - { duty: 27.85%, speed: 133.05 rpm }
            - { duty: 29.55%, speed: 236.67 rpm }
            - { duty: 31.24%, speed: 321.27 rpm }
            - { duty: 32.96%, speed: 389.53 rpm }
            - { duty: 34.68%, speed: 448.27 rpm }
            - { duty: 36.40%, speed: 497.37 rpm }
            - { duty: 38.98%, speed: 557.99 rpm }
            - { duty: 41.56%, speed: 606.73 rpm }
            - { duty: 44.14%, speed: 648.79 rpm }
            - { duty: 48.29%, speed: 702.25 rpm }
            - { duty: 52.44%, speed: 740.53 rpm }
            - { duty: 56.59%, speed: 781.05 rpm }
            - { duty: 62.46%, speed: 818.32 rpm }
            - { duty: 68.33%, speed: 841.37 rpm }
            - { duty: 74.20%, speed: 868.22 rpm }
            - { duty: 82.80%, speed: 894.92 rpm }
            - { duty: 91.40%, speed: 916.15 rpm }
            - { duty: 100.00%, speed: 933.18 rpm }
    link:
      delay: 10.0 ms
    origin:
      date: 2026-12-25
      rig: twin-soccer.yaml
      diameters: encoders against the tracker, ±0.036 mm and ±0.039 mm
      track: turns seen by the tracker, ±0.098 mm
      curves: ramps on the floor, with RMS misfits of 3.23 rpm and 3.47 rpm
      lags: steps of duty, ±0.5 ms and ±0.5 ms
      linkDelay: half the quickest round trip
    check:
      distanceError: 0.05%
      turnError: 0.08%
    game:
      millimetresPerUnit: 40
      fastestTick: 40.0 ms
      pwm:
        - { motor: -10, left: -87, right: -79 }
        - { motor: -5, left: -81, right: -72 }
        - { motor: -2, left: -79, right: -69 }
        - { motor: -1, left: -78, right: -68 }
        - { motor: 1, left: 70, right: 50 }
        - { motor: 2, left: 72, right: 51 }
        - { motor: 5, left: 75, right: 56 }
        - { motor: 10, left: 82, right: 67 }
      tick: 80.0 ms
