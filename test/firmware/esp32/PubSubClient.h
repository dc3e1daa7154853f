#pragma once
#include "WiFi.h"

enum { MQTT_CONNECT_FAILED = -2, MQTT_CONNECTED = 0, MQTT_CONNECT_BAD_CREDENTIALS = 4, MQTT_CONNECT_UNAUTHORIZED = 5 };

class PubSubClient {
 public:
  PubSubClient() {}
  PubSubClient(WiFiClient &given) { setClient(given); }
  void setClient(WiFiClient &given) { client = &given; }
  void setServer(const char *host, int port);
  void setBufferSize(size_t size) { buffer = size; }
  void setKeepAlive(int) {}
  void setSocketTimeout(int) {}
  void setCallback(void (*given)(char *, uint8_t *, unsigned int)) { callback = given; }
  bool connect(const char *id, const char *user, const char *password, const char *, int, bool, const char *will);
  void subscribe(const char *topic);
  void publish(const char *topic, const char *text, bool retained);
  void publish(const char *topic, const uint8_t *bytes, size_t length, bool retained);
  bool loop();
  int state() { return last_state; }

 private:
  WiFiClient *client = nullptr;
  void (*callback)(char *, uint8_t *, unsigned int) = nullptr;
  size_t buffer = 256;
  int last_state = MQTT_CONNECT_FAILED;
};
