// Generated from firmware-protocol/protocol.yaml by scripts/firmware.ts. Do not edit.
// biome-ignore-all format: generated

export const VERSION = 1;
export const REVISION = 1;
export const MAX_FRAME = 63;
export const HORIZON_MS = 240;
export const SESSION_TIMEOUT_MS = 1000;
export const CONTROL_PERIOD_MS = 10;
export const DEFAULT_TELEMETRY_MS = 20;
export const LOW_BATTERY_MS = 500;
export const FULL_DUTY = 10000;
export const NO_BATTERY = 65535;
export const NO_PIN = 255;
export const MOST_RANGE_SENSORS = 4;
export const RANGE_SLOT_MS = 30;
export const FIRST_BOARD_TYPE = 64;
export const LAST_BOARD_TYPE = 95;

export const STATES = ['unconfigured', 'disarmed', 'armed', 'faulted', 'emergency'] as const;
export const FAULTS = ['none', 'leftStalled', 'rightStalled', 'leftReversed', 'rightReversed', 'lowBattery'] as const;
export const REFUSALS = ['none', 'malformed', 'wrongBoot', 'wrongSession', 'outOfOrder', 'expired', 'tooFarAhead', 'wrongState', 'staleEpoch', 'unsupported'] as const;
export const BOARDS = ['fixed', 'atmega328p', 'esp32', 'atmega2560'] as const;

export type Message =
  | Readonly<{ kind: 'hello' }>
  | Readonly<{ kind: 'stop' }>
  | Readonly<{ kind: 'emergencyStop' }>
  | Readonly<{ kind: 'open'; bootId: number; session: number; sequence: number; expiresAt: number }>
  | Readonly<{ kind: 'heartbeat'; bootId: number; session: number; sequence: number; expiresAt: number }>
  | Readonly<{ kind: 'arm'; bootId: number; session: number; sequence: number; expiresAt: number; epoch: number }>
  | Readonly<{ kind: 'clear'; bootId: number; session: number; sequence: number; expiresAt: number; epoch: number }>
  | Readonly<{ kind: 'drive'; bootId: number; session: number; sequence: number; expiresAt: number; left: number; right: number }>
  | Readonly<{ kind: 'driveRaw'; bootId: number; session: number; sequence: number; expiresAt: number; left: number; right: number }>
  | Readonly<{ kind: 'limits'; bootId: number; session: number; sequence: number; expiresAt: number; speed: number; acceleration: number; dutySlew: number; batteryReference: number; batteryMinimum: number; telemetryPeriod: number }>
  | Readonly<{ kind: 'wheel'; bootId: number; session: number; sequence: number; expiresAt: number; side: number; countLength: number; lag: number; speedGain: number; positionGain: number; smoothing: number; stallDuty: number; stallWindow: number }>
  | Readonly<{ kind: 'curve'; bootId: number; session: number; sequence: number; expiresAt: number; side: number; backward: number; speeds: readonly number[]; duties: readonly number[] }>
  | Readonly<{ kind: 'wiring'; bootId: number; session: number; sequence: number; expiresAt: number; swapMotors: number; swapEncoders: number; reverseLeftMotor: number; reverseRightMotor: number; reverseLeftEncoder: number; reverseRightEncoder: number; singleChannel: number }>
  | Readonly<{ kind: 'pins'; bootId: number; session: number; sequence: number; expiresAt: number; leftPwm: number; leftForward: number; leftBackward: number; rightPwm: number; rightForward: number; rightBackward: number; wake: number; leftA: number; leftB: number; rightA: number; rightB: number; battery: number; batteryDivider: number; stop: number; stopLevel: number; pulseInputs?: number }>
  | Readonly<{ kind: 'rangeSensor'; bootId: number; session: number; sequence: number; expiresAt: number; sensor: number; trigger: number; input: number; scale: number; offset: number }>
  | Readonly<{ kind: 'identity'; bootId: number; id: readonly number[]; board: number; revision?: number }>
  | Readonly<{ kind: 'ack'; session: number; sequence: number; refusal: number }>
  | Readonly<{ kind: 'telemetry'; bootId: number; session: number; time: number; sequence: number; epoch: number; state: number; fault: number; refusal: number; leftCount: number; rightCount: number; leftDuty: number; rightDuty: number; battery: number }>
  | Readonly<{ kind: 'scan'; time: number; timeStep: number; angle: number; angleStep: number; ranges: readonly number[] }>
  | Readonly<{ kind: 'range'; time: number; sensor: number; range: number }>

export const LAYOUTS = {
  hello: { type: 0x01, required: 0, fields: [] },
  stop: { type: 0x02, required: 0, fields: [] },
  emergencyStop: { type: 0x03, required: 0, fields: [] },
  open: { type: 0x10, required: 4, fields: [['bootId', 'u32'], ['session', 'u32'], ['sequence', 'u16'], ['expiresAt', 'u32']] },
  heartbeat: { type: 0x11, required: 4, fields: [['bootId', 'u32'], ['session', 'u32'], ['sequence', 'u16'], ['expiresAt', 'u32']] },
  arm: { type: 0x12, required: 5, fields: [['bootId', 'u32'], ['session', 'u32'], ['sequence', 'u16'], ['expiresAt', 'u32'], ['epoch', 'u16']] },
  clear: { type: 0x13, required: 5, fields: [['bootId', 'u32'], ['session', 'u32'], ['sequence', 'u16'], ['expiresAt', 'u32'], ['epoch', 'u16']] },
  drive: { type: 0x14, required: 6, fields: [['bootId', 'u32'], ['session', 'u32'], ['sequence', 'u16'], ['expiresAt', 'u32'], ['left', 'i16'], ['right', 'i16']] },
  driveRaw: { type: 0x15, required: 6, fields: [['bootId', 'u32'], ['session', 'u32'], ['sequence', 'u16'], ['expiresAt', 'u32'], ['left', 'i16'], ['right', 'i16']] },
  limits: { type: 0x20, required: 10, fields: [['bootId', 'u32'], ['session', 'u32'], ['sequence', 'u16'], ['expiresAt', 'u32'], ['speed', 'u16'], ['acceleration', 'u16'], ['dutySlew', 'u16'], ['batteryReference', 'u16'], ['batteryMinimum', 'u16'], ['telemetryPeriod', 'u8']] },
  wheel: { type: 0x21, required: 12, fields: [['bootId', 'u32'], ['session', 'u32'], ['sequence', 'u16'], ['expiresAt', 'u32'], ['side', 'u8'], ['countLength', 'u32'], ['lag', 'u16'], ['speedGain', 'u16'], ['positionGain', 'u16'], ['smoothing', 'u8'], ['stallDuty', 'u16'], ['stallWindow', 'u16']] },
  curve: { type: 0x22, required: 8, fields: [['bootId', 'u32'], ['session', 'u32'], ['sequence', 'u16'], ['expiresAt', 'u32'], ['side', 'u8'], ['backward', 'u8'], ['speeds', 'u16', 8], ['duties', 'u16', 8]] },
  wiring: { type: 0x23, required: 11, fields: [['bootId', 'u32'], ['session', 'u32'], ['sequence', 'u16'], ['expiresAt', 'u32'], ['swapMotors', 'u8'], ['swapEncoders', 'u8'], ['reverseLeftMotor', 'u8'], ['reverseRightMotor', 'u8'], ['reverseLeftEncoder', 'u8'], ['reverseRightEncoder', 'u8'], ['singleChannel', 'u8']] },
  pins: { type: 0x40, required: 19, fields: [['bootId', 'u32'], ['session', 'u32'], ['sequence', 'u16'], ['expiresAt', 'u32'], ['leftPwm', 'u8'], ['leftForward', 'u8'], ['leftBackward', 'u8'], ['rightPwm', 'u8'], ['rightForward', 'u8'], ['rightBackward', 'u8'], ['wake', 'u8'], ['leftA', 'u8'], ['leftB', 'u8'], ['rightA', 'u8'], ['rightB', 'u8'], ['battery', 'u8'], ['batteryDivider', 'u16'], ['stop', 'u8'], ['stopLevel', 'u8'], ['pulseInputs', 'u8']] },
  rangeSensor: { type: 0x41, required: 9, fields: [['bootId', 'u32'], ['session', 'u32'], ['sequence', 'u16'], ['expiresAt', 'u32'], ['sensor', 'u8'], ['trigger', 'u8'], ['input', 'u8'], ['scale', 'u32'], ['offset', 'u16']] },
  identity: { type: 0x81, required: 3, fields: [['bootId', 'u32'], ['id', 'u8', 32], ['board', 'u8'], ['revision', 'u8']] },
  ack: { type: 0x82, required: 3, fields: [['session', 'u32'], ['sequence', 'u16'], ['refusal', 'u8']] },
  telemetry: { type: 0x83, required: 13, fields: [['bootId', 'u32'], ['session', 'u32'], ['time', 'u32'], ['sequence', 'u16'], ['epoch', 'u16'], ['state', 'u8'], ['fault', 'u8'], ['refusal', 'u8'], ['leftCount', 'i32'], ['rightCount', 'i32'], ['leftDuty', 'i16'], ['rightDuty', 'i16'], ['battery', 'u16']] },
  scan: { type: 0x84, required: 5, fields: [['time', 'u32'], ['timeStep', 'u16'], ['angle', 'u16'], ['angleStep', 'i16'], ['ranges', 'u16', 20]] },
  range: { type: 0x85, required: 3, fields: [['time', 'u32'], ['sensor', 'u8'], ['range', 'u16']] },
} as const;
