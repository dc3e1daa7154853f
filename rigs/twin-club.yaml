# yaml-language-server: $schema=rig.schema.json
# One kit robot with a lidar, straight out of the box. "twinrig setup" rehearses on it.
version: 1
scale: 20 mm # one game unit
tick: 100 ms # one move
settings: { maze: { size: 80, cells: 4 } }

robots:
  - id: cat # with no robot for it, the rat is simulated
    twin: { flaws: seed, family: kit } # --seed draws its hidden flaws
    link: { type: memory }
    footprint: 190 mm # across the circle, centred between the wheels, that holds the robot
    wheels: { diameter: 65 mm, track: 130 mm }
    encoders: { ticksPerTurn: 1320 }
    motors: { topSpeed: 180 rpm }
    battery: { voltage: 7.4 V }
    limits: { speed: 250 mm/s }
    lidar: { model: ld06, link: { type: memory } }
