# yaml-language-server: $schema=rig.schema.json
# A kit robot: an Uno or a Nano, an L298N, and two gear motors with encoders. Measure your robot and change
# the figures. docs/first-hour.md has the wiring table, and docs/rigs.md explains every key.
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
      # battery: { pin: A0, divider: 3 } # with it, speeds hold as the battery runs down
      # emergencyStop: { pin: 8 } # a normally closed switch to ground
    footprint: 190 mm # across the circle, centred between the wheels, that holds the robot
    wheels: { diameter: 65 mm, track: 130 mm }
    encoders: { ticksPerTurn: 1320 } # every edge of both channels, for one turn of a wheel
    motors: { topSpeed: 180 rpm } # on the floor, at full duty
    battery: { voltage: 7.4 V }
    limits: { speed: 250 mm/s }
    # Encoders alone drift, so a whole round needs a lidar, range sensors or a tracker: see docs/sensing.md.
    # lidar:
    #   model: ld06
    #   link: { type: serial, port: /dev/ttyUSB0 }
