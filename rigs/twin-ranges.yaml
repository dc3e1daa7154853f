# yaml-language-server: $schema=rig.schema.json
# The maze robots of "twin" with three ultrasonic sensors in place of a lidar. See docs/sensing.md.
version: 1
scale: 10 mm
tick: 50 ms
calibration: ../calibration/twin.yaml

robots:
  - &cat
    id: cat
    twin: { flaws: 1 }
    link: { type: memory }
    footprint: 96 mm
    wheels: { diameter: 34 mm, track: 84 mm }
    encoders: { ticksPerTurn: 600 }
    motors: { topSpeed: 360 rpm, deadBand: 8%, lag: 25 ms }
    battery: { voltage: 7.4 V, minimum: 6 V }
    rangeSensors:
      - { kind: ultrasonic, x: 40 mm }
      - { kind: ultrasonic, x: 15 mm, y: 35 mm, heading: 90 deg }
      - { kind: ultrasonic, x: 15 mm, y: -35 mm, heading: -90 deg }

  - <<: *cat
    id: rat
    twin: { flaws: 2 }
