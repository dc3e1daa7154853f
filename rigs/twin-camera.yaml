# yaml-language-server: $schema=rig.schema.json
# The TT kits of "twin-tt" with no lidar, under a webcam over 2.4 m by 1.6 m of floor. See docs/camera.md.
version: 1
scale: 20 mm # one game unit
tick: 100 ms # one move
calibration: ../calibration/twin-tt.yaml
settings: # games that fit that floor
  maze: { size: 75, cells: 3 }
  soccer: { players: 1, width: 90, height: 50, edges: walls }

tracker:
  camera:
    height: 2.2 m # of the lens, above the floor
    family: 4x4_50
    floorMarkers:
      size: 100 mm # the side of the black square
      places:
        - { id: 0, x: -1.2 m, y: -0.8 m }
        - { id: 1, x: 0 m, y: -0.8 m }
        - { id: 2, x: 1.2 m, y: -0.8 m }
        - { id: 3, x: 1.2 m, y: 0 m }
        - { id: 4, x: 1.2 m, y: 0.8 m }
        - { id: 5, x: 0 m, y: 0.8 m }
        - { id: 6, x: -1.2 m, y: 0.8 m }
        - { id: 7, x: -1.2 m, y: 0 m }

robots:
  - &cat
    id: cat
    twin: { flaws: 5, family: tt }
    link: { type: memory }
    marker: { id: 10, size: 80 mm, height: 80 mm }
    board:
      type: uno
      motorDriver:
        type: l298n
        left: { enable: 9, in1: 7, in2: 8 }
        right: { enable: 10, in1: 11, in2: 12 }
      encoders:
        left: { a: 2 }
        right: { a: 3 }
    footprint: 200 mm
    wheels: { diameter: 65 mm, track: 130 mm }
    encoders: { ticksPerTurn: 40 }
    motors: { topSpeed: 200 rpm }
    battery: { voltage: 7.4 V }
    limits: { speed: 250 mm/s }

  - <<: *cat # the same build, with flaws of its own
    id: rat
    twin: { flaws: 6, family: tt }
    marker: { id: 11, size: 80 mm, height: 80 mm }
