// Runs the sketch to a script on stdin: "run MS", "high PIN", "down 0", "lidar HEX" or "TOPIC HEX".
#include <iostream>

#include "PubSubClient.h"
#include "TwinrigEsp32.ino"

int main() {
  setup();
  for (std::string word, value; std::cin >> word >> value;) {
    std::string bytes;
    for (size_t at = 0; at + 1 < value.size(); at += 2) bytes += (char)std::stoi(value.substr(at, 2), nullptr, 16);
    if (word == "run") for (uint32_t end = now_ms + std::stoi(value); now_ms < end; pass_time(1)) loop();
    else if (word == "down") broker_up = false;
    else if (word == "lidar") Serial2.waiting += bytes;
    else if (word != "high") deliver(word.data(), (uint8_t *)bytes.data(), bytes.size());
    else {
      const int pin = std::stoi(value);
      levels[pin] = HIGH;
      on_change[pin].run(on_change[pin].argument);
    }
  }
}
