// The motors and sensors, on the pins that the host names.
#pragma once

bool stop_is_pressed();
void poll_range_sensors();
