# The one definition of the wire protocol. `npm run firmware` turns it into TypeScript, C and
# the tables of README.md. Released numbers never change, and a message grows only at its end.

constants:
  version: [1, The first byte of every packet]
  revision: [1, "Of the speed loop that this page describes"]
  maxFrame: [63, "The most bytes in a frame from the host, both zeros included"]
  horizonMs: [240, How far ahead a command's expiry may lie]
  sessionTimeoutMs: [1000, A session ends after this long with no accepted command]
  controlPeriodMs: [10, The period of the wheel speed loop]
  defaultTelemetryMs: [20, The period of telemetry until `limits` sets another]
  lowBatteryMs: [500, How long the battery must stay low to be a fault]
  fullDuty: [10000, A duty of 100%]
  noBattery: [65535, The battery reading of a board that cannot measure it]
  noPin: [255, In place of a pin that is not wired]
  mostRangeSensors: [4, How many range sensors a board takes]
  rangeSlotMs: [30, The time that each range sensor gets in its turn]
  firstBoardType: [64, The first type kept for a board's own configuration]
  lastBoardType: [95, The last such type]

# A value's number is its place in the list.
enums:
  state:
    unconfigured: No session, or its configuration is incomplete
    disarmed: Ready to be armed
    armed: Obeys `drive` and `driveRaw`
    faulted: Stopped by the fault that telemetry names
    emergency: Latched until `clear`
  fault:
    none: Nothing is wrong
    leftStalled: The left wheel is driven but does not turn
    rightStalled: The right wheel is driven but does not turn
    leftReversed: The left wheel turns against its drive
    rightReversed: The right wheel turns against its drive
    lowBattery: The battery is below `batteryMinimum`
  refusal:
    none: Accepted
    malformed: Too short, or a list or a value is out of range
    wrongBoot: "`bootId` is not this boot's"
    wrongSession: "`session` is 0 or not the open one; for `open`, another session is open"
    outOfOrder: "`sequence` is not after the last accepted one"
    expired: "`expiresAt` is not after the board's time"
    tooFarAhead: "`expiresAt` is more than `horizonMs` ahead"
    wrongState: Not allowed in the present state
    staleEpoch: "`epoch` is not the present one"
    unsupported: The board does not know this configuration message
  board:
    fixed: "Knows its own pins, and is sent neither `pins` nor `rangeSensor`"
    atmega328p: "Takes `pins`, numbered as on an Arduino: A0 is 14"
    esp32: Takes `pins`, as GPIO numbers
    atmega2560: "Takes `pins`, numbered as on an Arduino Mega: A0 is 54"

# A field is [type, meaning], or [type, meaning, most] for a list.
header:
  bootId: [u32, From telemetry]
  session: [u32, "Chosen at random by the host, never 0"]
  sequence: [u16, One more for each command sent]
  expiresAt: [u32, "On the board's clock, ms"]

# `command` messages go to the board and start with the header; `request` ones go to it bare; `report`
# ones come from it.
messages:
  hello: { type: 0x01, kind: request, about: Asks for `identity`. }
  stop: { type: 0x02, kind: request, about: Cuts the motors and disarms. }
  emergencyStop: { type: 0x03, kind: request, about: Cuts the motors and latches. }
  open: { type: 0x10, kind: command, about: "Starts a session: disarms, and forgets the configuration." }
  heartbeat: { type: 0x11, kind: command, about: Keeps the session open. It never prolongs motion. }
  arm:
    type: 0x12
    kind: command
    about: Arms a disarmed board.
    fields:
      epoch: [u16, From telemetry]
  clear:
    type: 0x13
    kind: command
    about: Clears an emergency stop and any fault, and leaves the board disarmed.
    fields:
      epoch: [u16, From telemetry]
  drive:
    type: 0x14
    kind: command
    about: Sets the wheels' ground speeds until `expiresAt`.
    fields:
      left: [i16, "0.1 mm/s, positive forward"]
      right: [i16, "0.1 mm/s, positive forward"]
  driveRaw:
    type: 0x15
    kind: command
    about: Sets the motors' duty until `expiresAt`. Of the limits, only `dutySlew` applies.
    fields:
      left: [i16, "Duty, at most `fullDuty` either way"]
      right: [i16, "Duty, at most `fullDuty` either way"]
  limits:
    type: 0x20
    kind: command
    about: Configures what both wheels share.
    fields:
      speed: [u16, "Of either wheel, 0.1 mm/s, 1 to 32767"]
      acceleration: [u16, "Of either wheel, mm/s², at least 10"]
      dutySlew: [u16, "Duty per ms, at least 1"]
      batteryReference: [u16, "The voltage at which the curves hold, mV; 0 for no compensation"]
      batteryMinimum: [u16, mV; 0 for no check]
      telemetryPeriod: [u8, "ms, at least 5"]
  wheel:
    type: 0x21
    kind: command
    about: Configures one wheel's speed loop.
    fields:
      side: [u8, "0 left, 1 right"]
      countLength: [u32, "Travel for one encoder count, nm, at most 10^8; 0 for open loop"]
      lag: [u16, "The motor's time constant, ms, at most 2000"]
      speedGain: [u16, "1/64, at most 4096"]
      positionGain: [u16, "0.1/s, at most 10000"]
      smoothing: [u8, "The weight of each new speed measurement, 1/256, at least 1"]
      stallDuty: [u16, A duty at which the wheel is sure to turn; 1 to `fullDuty`]
      stallWindow: [u16, "ms, at most 10000; 0 for no check"]
  curve:
    type: 0x22
    kind: command
    about: Configures the speed-to-duty map of one wheel in one direction, from 2 to 8 points.
    fields:
      side: [u8, "0 left, 1 right"]
      backward: [u8, "0 forward, 1 backward"]
      speeds: [u16, "0.1 mm/s, starting at 0 and rising", 8]
      duties: [u16, "One for each speed, never falling, at most `fullDuty`", 8]
  wiring:
    type: 0x23
    kind: command
    about: Configures how outputs and counters map to wheels. Each field is 0 or 1.
    fields:
      swapMotors: [u8, The left output drives the right wheel]
      swapEncoders: [u8, The left counter counts the right wheel]
      reverseLeftMotor: [u8, The left wheel needs a negative output to turn forward]
      reverseRightMotor: [u8, The same of the right wheel]
      reverseLeftEncoder: [u8, The left wheel's counter falls as it turns forward]
      reverseRightEncoder: [u8, The same of the right wheel]
      singleChannel: [u8, "The counters cannot tell direction, so the board gives the counts their sign"]
  pins:
    type: 0x40
    kind: command
    about: Configures a board's pins, and forgets its range sensors. Any pin may be `noPin`.
    fields:
      leftPwm: [u8, "The enable or speed input. With `noPin`, the next two carry the duty"]
      leftForward: [u8, High to drive forward]
      leftBackward: [u8, High to drive backward]
      rightPwm: [u8, As on the left]
      rightForward: [u8, As on the left]
      rightBackward: [u8, As on the left]
      wake: [u8, "Held high, for a driver's standby or sleep input"]
      leftA: [u8, "Encoder channel A, which leads B when the counter rises"]
      leftB: [u8, "With `noPin`, each edge of A adds one"]
      rightA: [u8, As on the left]
      rightB: [u8, As on the left]
      battery: [u8, An analogue input]
      batteryDivider: [u16, "The battery's voltage over the pin's, 1/1000"]
      stop: [u8, "The emergency-stop switch, pulled up"]
      stopLevel: [u8, "The level of that pin, 0 or 1, that latches an emergency stop"]
      pulseInputs:
        [
          u8,
          "1 to hold each enable input high, and have the other two carry the duty. 0 if the message ends before it",
        ]
    optional: [pulseInputs]
  rangeSensor:
    type: 0x41
    kind: command
    about: Configures one range sensor. They are sent in order, after `pins`.
    fields:
      sensor: [u8, "Its index, from 0"]
      trigger: [u8, An ultrasonic sensor's trigger; `noPin` for an infrared one]
      input: [u8, "The echo, or the analogue output"]
      scale: [u32, "Infrared: the range in mm is `scale` ÷ (mV − `offset`)"]
      offset: [u16, mV]
  identity:
    type: 0x81
    kind: report
    about: Sent at boot and in answer to `hello`.
    fields:
      bootId: [u32, Differs from one boot to the next]
      id: [u8, The robot's id in UTF-8; empty if none is stored, 32]
      board: [u8, A `board`]
      revision: [u8, "Of its speed loop. A board that ends the message before this has revision 0"]
    optional: [revision]
  ack:
    type: 0x82
    kind: report
    about: Answers `open` and every configuration message.
    fields:
      session: [u32, The command's]
      sequence: [u16, The command's]
      refusal: [u8, A `refusal`]
  telemetry:
    type: 0x83
    kind: report
    about: Sent every telemetry period from boot on, with or without a session.
    fields:
      bootId: [u32, As in `identity`]
      session: [u32, "The open session, or 0"]
      time: [u32, "When the counts were read, ms; wraps"]
      sequence: [u16, Of the last accepted command]
      epoch: [u16, For `arm` and `clear` to quote]
      state: [u8, A `state`]
      fault: [u8, A `fault`]
      refusal: [u8, "The `refusal` of the last command, 0 if it was accepted"]
      leftCount: [i32, "Cumulative, positive forward; wraps"]
      rightCount: [i32, "Cumulative, positive forward; wraps"]
      leftDuty: [i16, What the motor is being given]
      rightDuty: [i16, What the motor is being given]
      battery: [u16, "mV, or `noBattery`"]
  scan:
    type: 0x84
    kind: report
    about: Consecutive, evenly spaced readings of a scanning sensor.
    fields:
      time: [u32, "Of the first reading, ms"]
      timeStep: [u16, µs]
      angle: [u16, "Of the first reading, anticlockwise from the sensor's front, 1/65536 turn"]
      angleStep: [i16, "1/65536 turn, negative for clockwise"]
      ranges: [u16, mm; 0 where nothing came back, 20]
  range:
    type: 0x85
    kind: report
    about: One reading of a fixed range sensor.
    fields:
      time: [u32, "When it was taken, ms"]
      sensor: [u8, Its index]
      range: [u16, mm; 0 where nothing came back]
