#pragma once
#include "WiFi.h"

class WiFiClientSecure : public WiFiClient {
 public:
  void setCACert(const char *certificate);
  void setHandshakeTimeout(unsigned long) {}

 protected:
  struct {
    int socket = 3;
  } context, *sslclient = &context;
};
