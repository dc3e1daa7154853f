# yaml-language-server: $schema=rig.schema.json
# A kit robot whose Uno runs StandardFirmata. Copy it with "twinrig init --template firmata", then measure
# your robot and change the figures. docs/rigs.md explains every key.
#
# FIRMATA HAS NO WATCHDOG. If this computer crashes, twinrig is killed or the cable comes out, THE MOTORS
# KEEP RUNNING. Keep the power switch in reach. twinrig's own firmware stops them within 250 ms, runs on the
# same board and pins, and counts encoders too: see the uno-l298n template.
version: 1
scale: 20 mm # one game unit
tick: 100 ms # one move
settings: # games that fit a clear floor of 1.7 m by 2 m; "twinrig setup" sizes them to your room
  maze: { size: 80, cells: 4 }
  soccer: { players: 1, width: 80, height: 50, edges: walls }

robots:
  - id: cat
    link: { type: serial, port: /dev/ttyACM0, baud: 57600 } # "twinrig ports" lists the ports
    board:
      type: uno
      firmware: firmata
      acceptNoWatchdog: true # you have read the warning above
      motorDriver:
        type: l298n
        left: { in1: 5, in2: 6 } # with the jumpers on ENA and ENB
        right: { in1: 9, in2: 10 }
      # With the battery measured, speeds hold as it runs down.
      # battery: { pin: A0, divider: 3 }
    footprint: 190 mm # across the circle, centred between the wheels, that holds the robot
    wheels: { diameter: 65 mm, track: 130 mm }
    motors: { topSpeed: 180 rpm } # on the floor, at full duty
    battery: { voltage: 7.4 V }
    limits: { speed: 250 mm/s }
    # Firmata cannot count encoders, so a game needs a lidar or an overhead tracker.
    lidar:
      model: ld06
      link: { type: serial, port: /dev/ttyUSB0 }
