// One wheel: its limits, its speed-to-duty map, its speed loop, and the check that it turns as driven.
// Speeds are in 0.1 mm/s, lengths in nm and times in ms.
#ifndef TR_WHEEL_H
#define TR_WHEEL_H

#include "tr_messages.h"

typedef enum { TR_WHEEL_SOUND, TR_WHEEL_STALLED, TR_WHEEL_REVERSED } tr_wheel_health;

// All that a stop clears.
typedef struct {
  int16_t target;         // The command: a speed, or a duty for tr_motor_raw.
  int16_t setpoint;       // The speed to have reached by the next step.
  int16_t mean_setpoint;  // Over the step now running.
  int16_t duty;
  int32_t speed_error;    // Smoothed.
  int32_t position_error;
  int8_t direction;       // Of the last setpoint that was not zero; 0 once the wheel has been let go.
  uint16_t braking_ms;
  int8_t push;            // The direction in which the wheel is driven hard, or 0.
  bool push_settled;
  uint16_t push_ms;
  int32_t push_counts;
} tr_motion;

typedef struct {
  tr_wheel config;
  tr_curve curves[2]; // Forward, backward.
  tr_motion motion;
} tr_motor;

// What one step of the loop knows of the world.
typedef struct {
  const tr_limits *limits;
  uint16_t battery;
  uint8_t elapsed;
  int32_t counts; // Since the last step.
} tr_step;

bool tr_limits_valid(const tr_limits *limits);
bool tr_wheel_valid(const tr_wheel *wheel);
bool tr_curve_valid(const tr_curve *curve);

// Call at each step, before the duty changes.
tr_wheel_health tr_motor_check(tr_motor *motor, const tr_step *step);
// Each moves `motion.duty` one step on.
void tr_motor_follow(tr_motor *motor, const tr_step *step);
void tr_motor_raw(tr_motor *motor, const tr_step *step);

#endif
