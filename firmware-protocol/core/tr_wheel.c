#include "tr_wheel.h"

#define NM_PER_SPEED_MS 100
#define LONGEST_LENGTH INT32_C(100000000)
#define LARGEST_SPEED INT32_C(65535)
#define LONGEST_BRAKING_MS 150
// An encoder that rests on an edge flickers by one count.
#define FLICKER_COUNTS 1

static int32_t within(int32_t value, int32_t bound) {
  return value > bound ? bound : value < -bound ? -bound : value;
}

static int8_t sign(int32_t value) { return (int8_t)((value > 0) - (value < 0)); }

static int32_t magnitude(int32_t value) { return value < 0 ? -value : value; }

static int16_t approach(int16_t from, int32_t to, int32_t most) {
  return (int16_t)(from + within(to - from, most));
}

bool tr_limits_valid(const tr_limits *limits) {
  return limits->speed >= 1 && limits->speed <= INT16_MAX && limits->acceleration >= 10 &&
         limits->duty_slew >= 1 && limits->telemetry_period >= 5;
}

bool tr_wheel_valid(const tr_wheel *wheel) {
  return wheel->side <= 1 && wheel->count_length <= (uint32_t)LONGEST_LENGTH && wheel->lag <= 2000 &&
         wheel->speed_gain <= 4096 && wheel->position_gain <= 10000 && wheel->smoothing >= 1 &&
         wheel->stall_duty >= 1 && wheel->stall_duty <= TR_FULL_DUTY && wheel->stall_window <= 10000;
}

bool tr_curve_valid(const tr_curve *curve) {
  const uint8_t points = curve->speeds_count;
  if (curve->side > 1 || curve->backward > 1 || points < 2 || curve->duties_count != points) return false;
  for (uint8_t i = 1; i < points; i++) {
    if (curve->speeds[i] <= curve->speeds[i - 1] || curve->duties[i] < curve->duties[i - 1]) return false;
  }
  return curve->speeds[0] == 0 && curve->duties[points - 1] <= TR_FULL_DUTY;
}

// The duty that would hold `speed`, on the battery as it is now.
static int32_t duty_for(const tr_motor *motor, int32_t speed, const tr_step *step) {
  const tr_curve *curve = &motor->curves[speed < 0];
  const int32_t wanted = within(magnitude(speed), curve->speeds[curve->speeds_count - 1]);
  uint8_t i = 0;
  while (curve->speeds[i + 1] < wanted) i++;
  const int32_t rise = (int32_t)curve->duties[i + 1] - curve->duties[i];
  const int32_t run = (int32_t)curve->speeds[i + 1] - curve->speeds[i];
  int32_t duty = curve->duties[i] + (wanted - curve->speeds[i]) * rise / run;
  // Under half the reference, a loose sense wire is likelier than a battery that could still drive.
  const uint16_t reference = step->limits->battery_reference;
  if (reference != 0 && step->battery != TR_NO_BATTERY && step->battery > reference / 2) {
    duty = duty * reference / step->battery;
  }
  return sign(speed) * within(duty, TR_FULL_DUTY);
}

static void slew(tr_motion *motion, int32_t duty, const tr_step *step) {
  motion->duty = approach(motion->duty, duty, (int32_t)step->limits->duty_slew * TR_CONTROL_PERIOD_MS);
}

// PI on speed. The integral is the distance by which the wheel is behind, so whole counts lose nothing.
static int32_t correction(tr_motor *motor, const tr_step *step) {
  const tr_wheel *config = &motor->config;
  tr_motion *motion = &motor->motion;
  const int32_t count_length = (int32_t)config->count_length;
  const int32_t travel = within(step->counts, 10 * LONGEST_LENGTH / count_length) * count_length;
  const int32_t nm_per_speed = (int32_t)NM_PER_SPEED_MS * step->elapsed;
  const int32_t shortfall = motion->mean_setpoint * nm_per_speed - travel;
  const int32_t speed_error = within(shortfall / nm_per_speed, LARGEST_SPEED);
  motion->speed_error += (speed_error - motion->speed_error) * config->smoothing / 256;
  const bool saturated = sign(shortfall) * motion->duty >= TR_FULL_DUTY;
  if (!saturated) motion->position_error = within(motion->position_error + shortfall, LONGEST_LENGTH);
  return motion->speed_error * config->speed_gain / 64 +
         motion->position_error / 1000 * config->position_gain / 1000;
}

// At a zero setpoint the loop only brakes. Once that is done it lets go for good, so it cannot hunt.
static bool is_at_rest(tr_motion *motion, int32_t effort, const tr_step *step) {
  motion->braking_ms = (uint16_t)(motion->braking_ms + step->elapsed);
  return sign(effort) != -motion->direction || motion->direction == 0 ||
         sign(step->counts) != motion->direction || motion->braking_ms > LONGEST_BRAKING_MS;
}

void tr_motor_follow(tr_motor *motor, const tr_step *step) {
  tr_motion *motion = &motor->motion;
  const tr_limits *limits = step->limits;
  const int16_t from = motion->setpoint;
  // mm/s² times ms is a hundredth of our unit of speed.
  const int32_t gain = (int32_t)limits->acceleration * TR_CONTROL_PERIOD_MS / 100;
  const int16_t to = approach(from, within(motion->target, limits->speed), gain);

  // The steady speed to ask of the motor, so that its lag brings it to `to` in one period.
  int32_t effort = motor->config.count_length != 0 ? correction(motor, step) : 0;
  motion->setpoint = to;
  motion->mean_setpoint = (int16_t)(((int32_t)from + to) / 2);
  effort += motion->mean_setpoint + ((int32_t)to - from) * motor->config.lag / TR_CONTROL_PERIOD_MS;

  if (to != 0) {
    motion->direction = sign(to);
    motion->braking_ms = 0;
  } else if (from == 0 && is_at_rest(motion, effort, step)) {
    effort = motion->speed_error = motion->position_error = 0;
    motion->direction = 0;
    motion->braking_ms = 0;
  }
  slew(motion, duty_for(motor, effort, step), step);
}

void tr_motor_raw(tr_motor *motor, const tr_step *step) { slew(&motor->motion, motor->motion.target, step); }

tr_wheel_health tr_motor_check(tr_motor *motor, const tr_step *step) {
  const tr_wheel *config = &motor->config;
  tr_motion *motion = &motor->motion;
  if (config->count_length == 0 || config->stall_window == 0) return TR_WHEEL_SOUND;
  const int8_t push = magnitude(motion->duty) >= config->stall_duty ? sign(motion->duty) : 0;
  if (push != motion->push) {
    motion->push = push;
    motion->push_settled = false;
    motion->push_ms = 0;
    motion->push_counts = 0;
  }
  if (push == 0) return TR_WHEEL_SOUND;
  motion->push_counts += push * within(step->counts, INT16_MAX);
  motion->push_ms = (uint16_t)(motion->push_ms + step->elapsed);
  if (motion->push_ms < config->stall_window) return TR_WHEEL_SOUND;

  // The first window is not judged: the wheel may still be coasting the other way.
  const bool sound = !motion->push_settled || motion->push_counts > FLICKER_COUNTS;
  const bool reversed = motion->push_counts < -FLICKER_COUNTS;
  motion->push_settled = true;
  motion->push_ms = 0;
  motion->push_counts = 0;
  return sound ? TR_WHEEL_SOUND : reversed ? TR_WHEEL_REVERSED : TR_WHEEL_STALLED;
}
