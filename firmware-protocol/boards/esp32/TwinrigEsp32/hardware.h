// The motors and sensors, on the pins that the host names.
#pragma once

#include <Arduino.h>

#ifndef CONFIG_IDF_TARGET_ESP32
#error "This sketch is for the classic ESP32 (WROOM or WROVER). An S2, S3, C3 or C6 has other pins: choose another board, or build a sketch of your own on the twinrig library."
#endif
#if !defined(ESP_ARDUINO_VERSION_MAJOR) || ESP_ARDUINO_VERSION_MAJOR < 2
#error "This sketch needs version 2 or 3 of the ESP32 Arduino core. Update it in the Boards Manager."
#endif

// Lets go of every pin that could drive a motor, from any task.
void hardware_release();
bool stop_is_pressed();
void poll_range_sensors();
