# yaml-language-server: $schema=rig.schema.json
# Two TT kits: an Uno, an L298N with PWM on its enable pins, yellow TT motors, and a slotted disc on each wheel.
version: 1
scale: 20 mm # one game unit
tick: 100 ms # one move
calibration: ../calibration/twin-tt.yaml

robots:
  - &cat
    id: cat
    twin: { flaws: 5, family: tt }
    link: { type: memory }
    board:
      type: uno
      motorDriver:
        type: l298n
        left: { enable: 9, in1: 7, in2: 8 }
        right: { enable: 10, in1: 11, in2: 12 }
      encoders:
        left: { a: 2 } # one channel, which cannot tell direction
        right: { a: 3 }
    footprint: 200 mm
    wheels: { diameter: 65 mm, track: 130 mm }
    encoders: { ticksPerTurn: 40 }
    motors: { topSpeed: 200 rpm, deadBand: 32% }
    battery: { voltage: 7.4 V }
    limits: { speed: 250 mm/s }
    lidar:
      model: ld06
      link: { type: memory }

  - <<: *cat # the same build, with flaws of its own
    id: rat
    twin: { flaws: 6, family: tt }
