# yaml-language-server: $schema=rig.schema.json
# A robot that already runs the ros_arduino_bridge sketch, which stays as it is. Copy this with
# "twinrig init --template ros-arduino-bridge", then measure your robot and change the figures.
# docs/rigs.md explains every key.
#
# If this computer crashes or the cable comes out, the sketch drives on for up to 2 s.
version: 1
scale: 20 mm # one game unit
tick: 100 ms # one move
settings: # games that fit a clear floor of 1.7 m by 2 m; "twinrig setup" sizes them to your room
  maze: { size: 80, cells: 4 }
  soccer: { players: 1, width: 80, height: 50, edges: walls }

robots:
  - id: cat
    link: { type: serial, port: /dev/ttyUSB0, baud: 57600 } # "twinrig ports" lists the ports
    board:
      type: nano # any will do: the sketch has its pins compiled in
      firmware: ros-arduino-bridge
      # Make this true if the sketch has the "o" command, as joshnewans's fork does. twinrig then runs the
      # speed loop itself, and "twinrig wiring" and "twinrig calibrate" work.
      rawPwm: false
    footprint: 190 mm # across the circle, centred between the wheels, that holds the robot
    wheels: { diameter: 65 mm, track: 130 mm }
    encoders: { ticksPerTurn: 1320 } # what the sketch's "e" command counts for one turn of a wheel
    motors: { topSpeed: 180 rpm } # on the floor, at full duty
    limits: { speed: 250 mm/s }
    # Encoders alone drift, so a whole round needs a lidar, or an overhead tracker.
    lidar:
      model: ld06
      link: { type: serial, port: /dev/ttyUSB1 }
