# yaml-language-server: $schema=rig.schema.json
# The maze robots of "twin" with no encoders and no lidar, under an overhead tracker. See docs/sensing.md.
version: 1
scale: 10 mm
tick: 50 ms
calibration: ../calibration/twin.yaml
tracker:
  link: { type: memory }

robots:
  - &cat
    id: cat
    twin: { flaws: 1 }
    link: { type: memory }
    footprint: 96 mm
    wheels: { diameter: 34 mm, track: 84 mm }
    motors: { topSpeed: 360 rpm, deadBand: 8%, lag: 25 ms }
    battery: { voltage: 7.4 V, minimum: 6 V }

  - <<: *cat
    id: rat
    twin: { flaws: 2 }
