# yaml-language-server: $schema=rig.schema.json
# The robots of emulated-uno.yaml, each running the Mega 2560 image in an emulator, pin by pin.
version: 1
scale: 10 mm # one game unit
tick: 50 ms # one move
calibration: ../calibration/emulated-uno.yaml

robots:
  - &cat
    id: cat
    twin: { flaws: 1, emulator: true }
    link: { type: memory }
    board:
      type: mega
      motorDriver:
        type: l298n
        left: { enable: 5, in1: 22, in2: 23 }
        right: { enable: 44, in1: 24, in2: 25 }
      encoders:
        left: { a: 2, b: 3 }
        right: { a: 18, b: 19 }
      battery: { pin: A0, divider: 3 }
    footprint: 96 mm # across the circle, centred between the wheels, that holds the robot
    wheels: { diameter: 34 mm, track: 84 mm }
    encoders: { ticksPerTurn: 600 }
    motors: { topSpeed: 360 rpm, deadBand: 22%, lag: 125 ms }
    battery: { voltage: 7.4 V, minimum: 6 V }
    lidar:
      model: ld06
      link: { type: memory }
      x: 10 mm # ahead of the point between the wheels

  - <<: *cat # the same build, with flaws of its own
    id: rat
    twin: { flaws: 2, emulator: true }
