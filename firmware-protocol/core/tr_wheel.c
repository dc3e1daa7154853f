#include "tr_wheel.h"

#include "tr_integers.h"

#define LARGEST_SPEED INT32_C(65535)
// An encoder that rests on an edge flickers by one count.
#define FLICKER_COUNTS 1
// Too little to turn a wheel. But a bridge that brakes between pulses brakes with it, even one that coasts at zero.
#define IDLE_DUTY 100
#define LONGEST_STOP_MS 600
#define REVERSAL_DELAY_MS 200
// A wheel that is only slowing down is braked no oftener, which spares its gears.
#define BRAKING_INTERVAL_MS 1000
// Near the speed limit the setpoint closes in with this time constant, so that the wheel does not overshoot it.
#define EASING_MS 80
// How fast the duty of a stuck wheel rises, in each ms. A coarse encoder is late to tell that it has broken away, so
// there it rises slowly for as long as that is likely.
#define FAST_BOOST 20
#define SLOW_BOOST 6
#define LIKELY_BOOST 3000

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

bool tr_motor_is_coarse(const tr_motor *motor) { return motor->config.count_length >= TR_COARSE_COUNT; }

static int32_t top_speed(const tr_curve *curve) { return curve->speeds[curve->speeds_count - 1]; }

static int32_t duty_on(const tr_curve *curve, int32_t speed) {
  const int32_t wanted = within(magnitude(speed), top_speed(curve));
  uint8_t i = 0;
  while (curve->speeds[i + 1] < wanted) i++;
  const int32_t rise = (int32_t)curve->duties[i + 1] - curve->duties[i];
  const int32_t run = (int32_t)curve->speeds[i + 1] - curve->speeds[i];
  return curve->duties[i] + (wanted - curve->speeds[i]) * rise / run;
}

void tr_motor_set_curve(tr_motor *motor, const tr_curve *curve) {
  motor->curves[curve->backward] = *curve;
  const int32_t half = (top_speed(curve) + 1) / 2;
  const int32_t slope = (duty_on(curve, half) - curve->duties[0]) * 1024 / half;
  motor->slopes[curve->backward] = (int16_t)between(slope, 1, INT16_MAX);
}

// The duty that holds `speed` in the direction `way`, as far as the loop has learnt.
static int32_t holding_duty(const tr_motor *motor, int8_t way, int32_t speed) {
  return larger(0, duty_on(&motor->curves[way < 0], speed) + motor->motion.trim / 256);
}

// Under half the reference, a loose sense wire is likelier than a battery that could still drive.
static bool is_compensated(const tr_step *step) {
  const uint16_t reference = step->limits->battery_reference;
  return reference != 0 && step->battery != TR_NO_BATTERY && step->battery > reference / 2;
}

static int32_t on_this_battery(int32_t duty, const tr_step *step) {
  duty = within(duty, 2 * TR_FULL_DUTY);
  return is_compensated(step) ? duty * step->limits->battery_reference / step->battery : duty;
}

static void slew(tr_motion *motion, int32_t duty, const tr_step *step) {
  const int32_t most = (int32_t)step->limits->duty_slew * TR_CONTROL_PERIOD_MS;
  motion->duty = approach(motion->duty, within(duty, TR_FULL_DUTY), most);
}

// What the duty did to the speed in this step, by the model. A bridge that coasts between pulses passes little
// current inside the dead band, so duty counts for half there.
static int32_t modelled_change(const tr_motor *motor, const tr_step *step) {
  const int16_t speed = motor->observer.speed;
  const int8_t way = sign(speed != 0 ? speed : motor->motion.duty);
  int32_t duty = way * motor->motion.duty;
  if (is_compensated(step)) duty = within(duty * step->battery / step->limits->battery_reference, TR_FULL_DUTY);
  const int32_t dead_band = holding_duty(motor, way, 0);
  const int32_t surplus = duty + (dead_band - between(duty, -dead_band / 2, dead_band)) / 2 - holding_duty(motor, way, speed);
  if (speed == 0 && surplus < 0) return 0;
  const int32_t gap = within(surplus * 1024 / motor->slopes[way < 0], LARGEST_SPEED);
  return way * gap * step->elapsed / (motor->config.lag + step->elapsed);
}

void tr_motor_observe(tr_motor *motor, const tr_step *step) {
  if (motor->config.count_length == 0) return;
  // The idle duty has a sign, but no direction.
  const int16_t duty = magnitude(motor->motion.duty) > IDLE_DUTY ? motor->motion.duty : 0;
  tr_observe(&motor->observer, &motor->config, step, duty, modelled_change(motor, step));
}

// A speed that is too small to brake for.
static int32_t speed_margin(const tr_step *step) { return step->limits->speed / 6; }

// The command, within the limit. A crawl the other way must first be asked for a while, so that a host which hunts
// about a position does not rattle the gears.
static int16_t debounced_target(tr_motor *motor, const tr_step *step) {
  tr_motion *motion = &motor->motion;
  const int16_t target = (int16_t)within(motion->target, step->limits->speed);
  const bool creeps_back = target * (int32_t)motion->last_way < 0 && magnitude(target) < speed_margin(step);
  motion->reversing_ms = creeps_back ? later(motion->reversing_ms, step->elapsed) : 0;
  if (creeps_back && motion->reversing_ms < REVERSAL_DELAY_MS && motor->config.count_length != 0) return 0;
  if (target != 0) motion->last_way = sign(target);
  return target;
}

static int16_t next_setpoint(const tr_motor *motor, const tr_limits *limits) {
  const int16_t from = motor->motion.setpoint;
  const int32_t target = motor->motion.goal;
  // mm/s² times ms is a hundredth of our unit of speed.
  int32_t most = (int32_t)limits->acceleration * TR_CONTROL_PERIOD_MS / 100;
  if (motor->config.count_length != 0 && sign(target - from) == sign(from)) {
    most = within(most, 1 + (limits->speed - magnitude(from)) * TR_CONTROL_PERIOD_MS / EASING_MS);
  }
  return approach(from, target, most);
}

// Raises the duty of a wheel that should have counted by now, until it breaks away. It then keeps turning on about
// three quarters of that, which is the dead band from here on. Returns whether the wheel is stuck.
static bool seek_break_away(tr_motor *motor, const tr_step *step) {
  tr_motion *motion = &motor->motion;
  const bool coarse = tr_motor_is_coarse(motor);
  motion->stuck_counts = (int8_t)(motion->stuck_counts + within(step->counts, 2 * FLICKER_COUNTS + 1));
  if (magnitude(motion->stuck_counts) > (coarse ? 0 : FLICKER_COUNTS)) {
    const int32_t dead_band = holding_duty(motor, motion->direction, 0);
    motion->trim += 256 * larger(0, within(dead_band + motion->boost, TR_FULL_DUTY) * 3 / 4 - dead_band);
    motion->owed = motion->boost = motion->stuck_counts = 0;
    return false;
  }
  const int32_t patience = (int32_t)motor->config.count_length * 3 / (coarse ? 2 : 1);
  motion->owed = within(motion->owed + magnitude(motion->mean_setpoint) * NM_PER_SPEED_MS * step->elapsed, patience);
  if (motion->owed < patience) return false;
  if (magnitude(motion->duty) == TR_FULL_DUTY) return true;
  // Anti-windup. A short move ends before the duty has slewed this far, and before a coarse encoder counts. A boost
  // that rose through many such moves would make the next start far too fast.
  const int32_t wanted = on_this_battery(holding_duty(motor, motion->direction, 0) + motion->boost, step);
  if (coarse && motion->direction * motion->duty < wanted) return true;
  const int32_t rate = coarse && motion->trim / 256 + motion->boost < LIKELY_BOOST ? SLOW_BOOST : FAST_BOOST;
  motion->boost = (int16_t)within(motion->boost + rate * step->elapsed, TR_FULL_DUTY);
  return true;
}

// Moves `trailing` after the setpoint, as a wheel would follow with no feedforward. Any speed between the two is
// put down to the motor's lag: an integral that learnt from it would overshoot once the setpoint is steady.
static int32_t expected_speed(tr_motor *motor, const tr_step *step) {
  tr_motion *motion = &motor->motion;
  const int32_t settling_ms = INT32_C(4) * 64 * motor->config.lag / (64 + motor->config.speed_gain);
  const int32_t gap = ((int32_t)motion->trailing - motion->mean_setpoint) * settling_ms / (settling_ms + step->elapsed);
  motion->trailing = (int16_t)(motion->mean_setpoint + gap);
  const int32_t error = (int32_t)motor->observer.speed - motion->mean_setpoint;
  return motion->mean_setpoint + (gap < 0 ? between(error, gap, 0) : between(error, 0, gap));
}

// The loop's integral. It is kept as a size, so that what one direction has learnt serves the other.
static void learn(tr_motor *motor, const tr_step *step, int32_t expected) {
  tr_motion *motion = &motor->motion;
  const int8_t way = motion->direction;
  const int32_t nm_per_speed = NM_PER_SPEED_MS * step->elapsed;
  const int32_t most = step->limits->speed / 4 * nm_per_speed + (int32_t)motor->config.count_length;
  const int32_t shortfall = way * within(expected * nm_per_speed - motor->observer.travel, within(most, LONGEST_LENGTH));
  const bool saturated = shortfall > 0 ? way * motion->duty >= TR_FULL_DUTY : way * motion->duty <= IDLE_DUTY;
  if (saturated || (step->single_channel && way * motor->observer.speed < 0)) return;
  const int32_t quarters = within(shortfall / 1000 * motor->config.position_gain / 250, LARGEST_SPEED);
  const int32_t least = INT32_C(-256) * duty_on(&motor->curves[way < 0], motion->setpoint);
  motion->trim = between(motion->trim + quarters * motor->slopes[way < 0] / 16, least, INT32_C(256) * TR_FULL_DUTY);
}

// A duty inside the dead band slows a wheel, and cannot turn it backwards.
static int32_t safe_braking_duty(const tr_motor *motor, int8_t way) {
  return larger(2 * IDLE_DUTY, larger(holding_duty(motor, way, 0), motor->curves[way < 0].duties[0]) * 7 / 8);
}

// Turns the loop's `push` along the direction of travel into a duty. Each change of the duty's sign knocks the gears,
// so it opposes the travel only for a wheel that idling has left well above its setpoint.
static int32_t drive_or_brake(tr_motor *motor, const tr_step *step, int32_t push) {
  tr_motion *motion = &motor->motion;
  const int8_t way = motion->direction;
  const int32_t speed = way * (int32_t)motor->observer.speed;
  const int32_t excess = speed - way * motion->setpoint;
  const int32_t margin = speed_margin(step);
  const bool stopping = sign(motion->goal) != way;
  const bool was_braking = motion->braking == way;
  motion->unbraked_ms = was_braking ? BRAKING_INTERVAL_MS : (uint16_t)larger(0, (int32_t)motion->unbraked_ms - step->elapsed);
  const bool too_fast = stopping ? excess > margin : excess > 2 * margin && motion->unbraked_ms == 0;
  motion->braking = (was_braking ? stopping || excess > 0 : too_fast && push < IDLE_DUTY) ? way : 0;

  const int32_t safe = safe_braking_duty(motor, way);
  if (motion->braking) {
    // Harder than is safe only while the wheel is too fast to stop before the encoder shows it.
    const bool fast = speed > (step->single_channel || tr_motor_is_coarse(motor) ? 3 * margin : margin / 3);
    return -way * (excess <= 0 ? IDLE_DUTY : safe + (fast ? larger(0, -push) : 0));
  }
  // One channel would miss the moment of reversal under a stronger duty.
  return way * between(push, IDLE_DUTY, step->single_channel && speed < 0 ? safe : 2 * TR_FULL_DUTY);
}

// At a zero setpoint the loop only brakes. Once the wheel is at rest it lets go for good, so it cannot hunt.
static void choose_direction(tr_motor *motor, const tr_step *step, int16_t from) {
  tr_motion *motion = &motor->motion;
  const int16_t speed = motor->observer.speed;
  motion->stopping_ms = motion->setpoint != 0 ? 0 : later(motion->stopping_ms, step->elapsed);
  if (motion->setpoint != 0) {
    motion->direction = sign(motion->setpoint);
  } else if (from != 0) {
    // It may not have turned round yet after the last reversal.
    if (magnitude(speed) > speed_margin(step)) motion->direction = sign(speed);
  } else if (sign(speed) != motion->direction || motion->stopping_ms > LONGEST_STOP_MS) {
    motion->direction = motion->braking = 0;
  }
}

// Feedforward from the curve and the lag, and PI on speed. All but the curve goes through one slope: where a curve is
// flat the motor is slow by as much, so a change of duty gives about the same acceleration at any speed.
static int32_t closed_loop(tr_motor *motor, const tr_step *step, int16_t from, int32_t lead) {
  tr_motion *motion = &motor->motion;
  const int32_t expected = expected_speed(motor, step);
  choose_direction(motor, step, from);
  const int8_t way = motion->direction;
  if (way == 0) return 0;
  const bool stuck = seek_break_away(motor, step);
  if (!stuck && sign(motion->goal) == way) learn(motor, step, expected);

  const int32_t error = (int32_t)from - motor->observer.speed;
  const int32_t effort = within(lead + error * motor->config.speed_gain / 64, LARGEST_SPEED);
  const int32_t mean = ((int32_t)from + motion->setpoint) / 2;
  const int32_t steady = motion->setpoint == 0 ? 0 : holding_duty(motor, way, mean) + motion->boost;
  return drive_or_brake(motor, step, steady + way * effort * motor->slopes[way < 0] / 1024);
}

// The curve at the speed that the lag asks for, but with no steeper a slope for the lead than the closed loop has.
static int32_t open_loop(const tr_motor *motor, int16_t speed, int32_t lead) {
  const int8_t way = sign(speed + lead);
  const tr_curve *curve = &motor->curves[way < 0];
  const int32_t asked = within(magnitude(speed + lead), LARGEST_SPEED);
  const int32_t held = between(way * (int32_t)speed, 0, asked);
  return way * within(duty_on(curve, asked), duty_on(curve, held) + (asked - held) * motor->slopes[way < 0] / 1024);
}

void tr_motor_follow(tr_motor *motor, const tr_step *step) {
  tr_motion *motion = &motor->motion;
  const int16_t from = motion->setpoint;
  motion->goal = debounced_target(motor, step);
  const int16_t to = motion->setpoint = next_setpoint(motor, step->limits);
  const int16_t mean = (int16_t)(((int32_t)from + to) / 2);
  // The speed to ask for over the setpoint, so that the motor's lag brings it there in one period.
  const int32_t lead = ((int32_t)to - from) * motor->config.lag / TR_CONTROL_PERIOD_MS;
  const bool counted = motor->config.count_length != 0;
  const int32_t duty = counted ? closed_loop(motor, step, from, lead) : open_loop(motor, mean, lead);
  motion->mean_setpoint = mean;
  slew(motion, magnitude(duty) == IDLE_DUTY ? duty : on_this_battery(duty, step), step);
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
