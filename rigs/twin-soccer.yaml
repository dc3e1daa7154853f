# yaml-language-server: $schema=rig.schema.json
# Ten calibrated robots under an overhead tracker, on a floor of 4.4 m by 2.4 m. docs/mirroring.md explains
# the choice of scale and tick, and docs/rigs.md every key.
version: 1
scale: 40 mm # one game unit: the field is 4 m by 2 m, with its corner at the origin
tick: 80 ms # one step: a bot's top speed is 500 mm/s
calibration: ../calibration/twin-soccer.yaml
tracker: { link: { type: memory } }

robots: # in the order of their seats, team1.1 to team2.5
  - &robot
    id: red1
    start: { x: 1.0 m, y: -0.1 m, heading: 90 deg } # lined up beside the field
    twin: { flaws: 11 } # one fixed set of hidden flaws: --seed varies only the noise
    link: { type: memory }
    footprint: 70 mm
    wheels: { diameter: 32 mm, track: 60 mm }
    encoders: { ticksPerTurn: 600 }
    motors: { topSpeed: 900 rpm, deadBand: 8%, lag: 25 ms }
    battery: { voltage: 7.4 V, minimum: 6 V }
    limits: { speed: 1 m/s, acceleration: 3 m/s2, turnRate: 15 rad/s, clearance: 10 mm }

  - { <<: *robot, id: red2, twin: { flaws: 12 }, start: { x: 1.2 m, y: -0.1 m, heading: 90 deg } }
  - { <<: *robot, id: red3, twin: { flaws: 13 }, start: { x: 1.4 m, y: -0.1 m, heading: 90 deg } }
  - { <<: *robot, id: red4, twin: { flaws: 14 }, start: { x: 1.6 m, y: -0.1 m, heading: 90 deg } }
  - { <<: *robot, id: red5, twin: { flaws: 15 }, start: { x: 1.8 m, y: -0.1 m, heading: 90 deg } }
  - { <<: *robot, id: blue1, twin: { flaws: 16 }, start: { x: 2.2 m, y: -0.1 m, heading: 90 deg } }
  - { <<: *robot, id: blue2, twin: { flaws: 17 }, start: { x: 2.4 m, y: -0.1 m, heading: 90 deg } }
  - { <<: *robot, id: blue3, twin: { flaws: 18 }, start: { x: 2.6 m, y: -0.1 m, heading: 90 deg } }
  - { <<: *robot, id: blue4, twin: { flaws: 19 }, start: { x: 2.8 m, y: -0.1 m, heading: 90 deg } }
  - { <<: *robot, id: blue5, twin: { flaws: 20 }, start: { x: 3.0 m, y: -0.1 m, heading: 90 deg } }
