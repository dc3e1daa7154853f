// Generated from firmware-protocol/protocol.yaml by scripts/firmware.ts. Do not edit.
#ifndef TR_MESSAGES_H
#define TR_MESSAGES_H

#include "tr_frame.h"

#define TR_VERSION 1
#define TR_REVISION 1
#define TR_MAX_FRAME 63
#define TR_HORIZON_MS 240
#define TR_SESSION_TIMEOUT_MS 1000
#define TR_CONTROL_PERIOD_MS 10
#define TR_DEFAULT_TELEMETRY_MS 20
#define TR_LOW_BATTERY_MS 500
#define TR_FULL_DUTY 10000
#define TR_NO_BATTERY 65535
#define TR_NO_PIN 255
#define TR_MOST_RANGE_SENSORS 4
#define TR_RANGE_SLOT_MS 30
#define TR_FIRST_BOARD_TYPE 64
#define TR_LAST_BOARD_TYPE 95

enum {
  TR_STATE_UNCONFIGURED,
  TR_STATE_DISARMED,
  TR_STATE_ARMED,
  TR_STATE_FAULTED,
  TR_STATE_EMERGENCY,
};

enum {
  TR_FAULT_NONE,
  TR_FAULT_LEFT_STALLED,
  TR_FAULT_RIGHT_STALLED,
  TR_FAULT_LEFT_REVERSED,
  TR_FAULT_RIGHT_REVERSED,
  TR_FAULT_LOW_BATTERY,
};

enum {
  TR_REFUSAL_NONE,
  TR_REFUSAL_MALFORMED,
  TR_REFUSAL_WRONG_BOOT,
  TR_REFUSAL_WRONG_SESSION,
  TR_REFUSAL_OUT_OF_ORDER,
  TR_REFUSAL_EXPIRED,
  TR_REFUSAL_TOO_FAR_AHEAD,
  TR_REFUSAL_WRONG_STATE,
  TR_REFUSAL_STALE_EPOCH,
  TR_REFUSAL_UNSUPPORTED,
};

enum {
  TR_BOARD_FIXED,
  TR_BOARD_ATMEGA328P,
  TR_BOARD_ESP32,
  TR_BOARD_ATMEGA2560,
};

enum {
  TR_TYPE_HELLO = 0x01,
  TR_TYPE_STOP = 0x02,
  TR_TYPE_EMERGENCY_STOP = 0x03,
  TR_TYPE_OPEN = 0x10,
  TR_TYPE_HEARTBEAT = 0x11,
  TR_TYPE_ARM = 0x12,
  TR_TYPE_CLEAR = 0x13,
  TR_TYPE_DRIVE = 0x14,
  TR_TYPE_DRIVE_RAW = 0x15,
  TR_TYPE_LIMITS = 0x20,
  TR_TYPE_WHEEL = 0x21,
  TR_TYPE_CURVE = 0x22,
  TR_TYPE_WIRING = 0x23,
  TR_TYPE_PINS = 0x40,
  TR_TYPE_RANGE_SENSOR = 0x41,
  TR_TYPE_IDENTITY = 0x81,
  TR_TYPE_ACK = 0x82,
  TR_TYPE_TELEMETRY = 0x83,
  TR_TYPE_SCAN = 0x84,
  TR_TYPE_RANGE = 0x85,
};

typedef struct {
  uint32_t boot_id;
  uint32_t session;
  uint16_t sequence;
  uint32_t expires_at;
} tr_header;
bool tr_read_header(tr_cursor *in, tr_header *message);
void tr_write_header(tr_cursor *out, const tr_header *message);

typedef struct {
  uint16_t epoch;
} tr_arm;
bool tr_read_arm(tr_cursor *in, tr_arm *message);
void tr_write_arm(tr_cursor *out, const tr_arm *message);

typedef struct {
  uint16_t epoch;
} tr_clear;
bool tr_read_clear(tr_cursor *in, tr_clear *message);
void tr_write_clear(tr_cursor *out, const tr_clear *message);

typedef struct {
  int16_t left;
  int16_t right;
} tr_drive;
bool tr_read_drive(tr_cursor *in, tr_drive *message);
void tr_write_drive(tr_cursor *out, const tr_drive *message);

typedef struct {
  int16_t left;
  int16_t right;
} tr_drive_raw;
bool tr_read_drive_raw(tr_cursor *in, tr_drive_raw *message);
void tr_write_drive_raw(tr_cursor *out, const tr_drive_raw *message);

typedef struct {
  uint16_t speed;
  uint16_t acceleration;
  uint16_t duty_slew;
  uint16_t battery_reference;
  uint16_t battery_minimum;
  uint8_t telemetry_period;
} tr_limits;
bool tr_read_limits(tr_cursor *in, tr_limits *message);
void tr_write_limits(tr_cursor *out, const tr_limits *message);

typedef struct {
  uint8_t side;
  uint32_t count_length;
  uint16_t lag;
  uint16_t speed_gain;
  uint16_t position_gain;
  uint8_t smoothing;
  uint16_t stall_duty;
  uint16_t stall_window;
} tr_wheel;
bool tr_read_wheel(tr_cursor *in, tr_wheel *message);
void tr_write_wheel(tr_cursor *out, const tr_wheel *message);

typedef struct {
  uint8_t side;
  uint8_t backward;
  uint8_t speeds_count;
  uint16_t speeds[8];
  uint8_t duties_count;
  uint16_t duties[8];
} tr_curve;
bool tr_read_curve(tr_cursor *in, tr_curve *message);
void tr_write_curve(tr_cursor *out, const tr_curve *message);

typedef struct {
  uint8_t swap_motors;
  uint8_t swap_encoders;
  uint8_t reverse_left_motor;
  uint8_t reverse_right_motor;
  uint8_t reverse_left_encoder;
  uint8_t reverse_right_encoder;
  uint8_t single_channel;
} tr_wiring;
bool tr_read_wiring(tr_cursor *in, tr_wiring *message);
void tr_write_wiring(tr_cursor *out, const tr_wiring *message);

typedef struct {
  uint8_t left_pwm;
  uint8_t left_forward;
  uint8_t left_backward;
  uint8_t right_pwm;
  uint8_t right_forward;
  uint8_t right_backward;
  uint8_t wake;
  uint8_t left_a;
  uint8_t left_b;
  uint8_t right_a;
  uint8_t right_b;
  uint8_t battery;
  uint16_t battery_divider;
  uint8_t stop;
  uint8_t stop_level;
  uint8_t pulse_inputs;
} tr_pins;
bool tr_read_pins(tr_cursor *in, tr_pins *message);
void tr_write_pins(tr_cursor *out, const tr_pins *message);

typedef struct {
  uint8_t sensor;
  uint8_t trigger;
  uint8_t input;
  uint32_t scale;
  uint16_t offset;
} tr_range_sensor;
bool tr_read_range_sensor(tr_cursor *in, tr_range_sensor *message);
void tr_write_range_sensor(tr_cursor *out, const tr_range_sensor *message);

typedef struct {
  uint32_t boot_id;
  uint8_t id_count;
  uint8_t id[32];
  uint8_t board;
  uint8_t revision;
} tr_identity;
bool tr_read_identity(tr_cursor *in, tr_identity *message);
void tr_write_identity(tr_cursor *out, const tr_identity *message);

typedef struct {
  uint32_t session;
  uint16_t sequence;
  uint8_t refusal;
} tr_ack;
bool tr_read_ack(tr_cursor *in, tr_ack *message);
void tr_write_ack(tr_cursor *out, const tr_ack *message);

typedef struct {
  uint32_t boot_id;
  uint32_t session;
  uint32_t time;
  uint16_t sequence;
  uint16_t epoch;
  uint8_t state;
  uint8_t fault;
  uint8_t refusal;
  int32_t left_count;
  int32_t right_count;
  int16_t left_duty;
  int16_t right_duty;
  uint16_t battery;
} tr_telemetry;
bool tr_read_telemetry(tr_cursor *in, tr_telemetry *message);
void tr_write_telemetry(tr_cursor *out, const tr_telemetry *message);

typedef struct {
  uint32_t time;
  uint16_t time_step;
  uint16_t angle;
  int16_t angle_step;
  uint8_t ranges_count;
  uint16_t ranges[20];
} tr_scan;
bool tr_read_scan(tr_cursor *in, tr_scan *message);
void tr_write_scan(tr_cursor *out, const tr_scan *message);

typedef struct {
  uint32_t time;
  uint8_t sensor;
  uint16_t range;
} tr_range;
bool tr_read_range(tr_cursor *in, tr_range *message);
void tr_write_range(tr_cursor *out, const tr_range *message);

#endif
