# yaml-language-server: $schema=rig.schema.json
# A kit robot with no lidar: an Uno or a Nano, an L298N, two gear motors with encoders, and three HC-SR04 sonars.
# Sonars keep a pose between walls that are built, and cannot map a room. docs/first-hour.md has the wiring table,
# and docs/rigs.md explains every key.
version: 1
scale: 20 mm # one game unit
tick: 100 ms # one move
settings: # games that fit a clear floor of 1.7 m by 2 m; "twinrig setup" sizes them to your room
  maze: { size: 80, cells: 4 }
  soccer: { players: 1, width: 80, height: 50, edges: walls }
# calibration: calibration.yaml # measured figures: see docs/calibration.md

robots:
  - id: cat # with no robot for it, the rat is simulated
    link: { type: serial, port: auto } # found by its id once it is flashed; or a port from "twinrig ports"
    board:
      type: uno # or nano, or nano-old-bootloader
      motorDriver:
        type: l298n # or tb6612fng, drv8833 or pwm-dir
        left: { in1: 5, in2: 6 } # with the jumpers on ENA and ENB, the bridge brakes between pulses
        right: { in1: 9, in2: 10 }
      encoders: # leave out "b" on single-channel ones
        left: { a: 2, b: 4 }
        right: { a: 3, b: 7 }
      rangeSensors: # their pins, in the order of the robot's list below
        - { type: hc-sr04, trigger: 11, echo: 12 }
        - { type: hc-sr04, trigger: A1, echo: A2 }
        - { type: hc-sr04, trigger: A3, echo: A4 } # a Sharp is like { type: gp2y0a21, pin: A3 }
      # battery: { pin: A0, divider: 3 } # with it, speeds hold as the battery runs down
      # emergencyStop: { pin: 8 } # a normally closed switch to ground
    footprint: 190 mm # across the circle, centred between the wheels, that holds the robot
    wheels: { diameter: 65 mm, track: 130 mm }
    encoders: { ticksPerTurn: 1320 } # every edge of both channels, for one turn of a wheel
    motors: { topSpeed: 180 rpm } # on the floor, at full duty
    battery: { voltage: 7.4 V }
    limits: { speed: 250 mm/s }
    rangeSensors: # from the point between the wheels, with x ahead and y to the left
      - { kind: ultrasonic, x: 80 mm }
      - { kind: ultrasonic, x: 20 mm, y: 70 mm, heading: 90 deg }
      - { kind: ultrasonic, x: 20 mm, y: -70 mm, heading: -90 deg } # a Sharp is "kind: infrared"
