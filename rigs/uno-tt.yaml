# yaml-language-server: $schema=rig.schema.json
# The cheapest kit: an Uno or a Nano, an L298N, two yellow TT motors, and a 20-slot disc on each wheel.
# "twinrig setup" measures the sizes. docs/first-hour.md has the wiring table, and docs/rigs.md explains every key.
version: 1
scale: 20 mm # one game unit
tick: 100 ms # one move
settings: # games that fit a clear floor of 1.7 m by 2 m; "twinrig setup" sizes them to your room
  maze: { size: 80, cells: 4 }
  soccer: { players: 1, width: 80, height: 50, edges: walls }

robots:
  - id: cat # with no robot for it, the rat is simulated
    link: { type: serial, port: auto } # found by its id once it is flashed; or a port from "twinrig ports"
    board:
      type: uno # or nano, or nano-old-bootloader
      motorDriver:
        type: l298n
        left: { in1: 5, in2: 6 } # with the jumpers on ENA and ENB, the bridge brakes between pulses
        right: { in1: 9, in2: 10 }
      encoders: # each slot sensor's D0; one channel cannot tell direction
        left: { a: 2 }
        right: { a: 3 }
      # emergencyStop: { pin: 8 } # a normally closed switch to ground
    footprint: 200 mm # across the circle, centred between the wheels, that holds the robot
    wheels: { diameter: 65 mm, track: 130 mm }
    encoders: { ticksPerTurn: 40 } # both edges of 20 slots
    motors: { topSpeed: 200 rpm } # on the floor, at full duty
    battery: { voltage: 7.4 V }
    limits: { speed: 250 mm/s }
    # Encoders alone drift, so a whole round needs a lidar, range sensors or a tracker: see docs/sensing.md.
    # lidar:
    #   model: ld06
    #   link: { type: serial, port: /dev/ttyUSB0 }
