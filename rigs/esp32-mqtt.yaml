# yaml-language-server: $schema=rig.schema.json
# A robot on Wi-Fi: an ESP32 that runs the sketch in firmware-protocol/boards/esp32, a TB6612FNG, and an LD06
# on GPIO 16. Measure your robot and change the figures. docs/mqtt.md has the broker's side.
version: 1
scale: 20 mm # one game unit
tick: 100 ms # one move
settings: # games that fit a clear floor of 1.7 m by 2 m; "twinrig setup" sizes them to your room
  maze: { size: 80, cells: 4 }
  soccer: { players: 1, width: 80, height: 50, edges: walls }
# calibration: calibration.yaml # measured figures: see docs/calibration.md

robots:
  - id: cat # "twinrig setup" gives it to the board over USB, with the Wi-Fi and the broker
    link: &broker { type: mqtt, broker: "mqtt://127.0.0.1:1883" } # as this computer reaches it
    board:
      type: esp32
      motorDriver:
        type: tb6612fng
        left: { pwm: 25, in1: 26, in2: 27 }
        right: { pwm: 23, in1: 22, in2: 21 }
        standby: 19
      encoders:
        left: { a: 32, b: 33 }
        right: { a: 18, b: 4 }
      battery: { pin: 34, divider: 4 }
      # lidar: { rx: 35, tx: 13 } # on a WROVER, which has no 16 and 17
    footprint: 190 mm # across the circle, centred between the wheels, that holds the robot
    wheels: { diameter: 65 mm, track: 130 mm }
    encoders: { ticksPerTurn: 1320 } # every edge of both channels, for one turn of a wheel
    motors: { topSpeed: 180 rpm } # on the floor, at full duty
    battery: { voltage: 7.4 V, minimum: 6.4 V }
    limits: { speed: 250 mm/s }
    lidar:
      model: ld06
      link: *broker
