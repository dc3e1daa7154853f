# yaml-language-server: $schema=rig.schema.json
# The robots of twin.yaml, behind MQTT.js and an embedded broker. It runs on the wall clock.
version: 1
scale: 10 mm # one game unit
tick: 50 ms # one move
calibration: ../calibration/twin.yaml

robots:
  - &cat
    id: cat
    twin: { flaws: 1 } # one fixed set of hidden flaws: --seed varies only the noise
    link: { type: mqtt } # with no "broker", one is started on a free loopback port
    footprint: 96 mm # across the circle, centred between the wheels, that holds the robot
    wheels: { diameter: 34 mm, track: 84 mm }
    encoders: { ticksPerTurn: 600 }
    motors: { topSpeed: 360 rpm, deadBand: 8%, lag: 25 ms }
    battery: { voltage: 7.4 V, minimum: 6 V }
    lidar:
      model: ld06
      link: { type: mqtt }
      x: 10 mm # ahead of the point between the wheels
    limits: # these are the defaults
      speed: 400 mm/s
      acceleration: 2 m/s2
      turnRate: 6 rad/s
      dutySlew: 2000 %/s
      clearance: 10 mm

  - <<: *cat # the same build, with flaws of its own
    id: rat
    twin: { flaws: 2 }
