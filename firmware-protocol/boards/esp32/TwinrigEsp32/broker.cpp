#include "broker.h"

#include <PubSubClient.h>
#include <WiFi.h>

#include "settings.h"

#ifdef BROKER_CA
#include <WiFiClientSecure.h>
static WiFiClientSecure connection;
#else
static WiFiClient connection;
#endif

#define PRESENCE(online) "{\"version\":1,\"online\":" #online ",\"instance\":\"########\"}"

static const uint32_t RETRY_MS = 1000;
static const uint16_t KEEP_ALIVE_S = 3;
static const uint16_t ROOM_FOR_TOPIC = 256;

static PubSubClient mqtt(connection);
static char online[] = PRESENCE(true);
static char offline[] = PRESENCE(false);

static void fill_in(char *text, uint32_t instance) {
  for (; *text; text++) {
    if (*text != '#') continue;
    *text = "0123456789abcdef"[instance % 16];
    instance /= 16;
  }
}

void broker_begin(void (*on_message)(char *, uint8_t *, unsigned int)) {
  WiFi.begin(WIFI_NAME, WIFI_PASSWORD);
  // A dozing radio holds commands back for 100 ms and more.
  WiFi.setSleep(false);
#ifdef BROKER_CA
  connection.setCACert(BROKER_CA);
#endif
  const uint32_t instance = esp_random();
  fill_in(online, instance);
  fill_in(offline, instance);
  mqtt.setServer(BROKER_HOST, BROKER_PORT);
  mqtt.setBufferSize(LONGEST_MESSAGE + ROOM_FOR_TOPIC);
  mqtt.setKeepAlive(KEEP_ALIVE_S);
  mqtt.setSocketTimeout(KEEP_ALIVE_S);
  mqtt.setCallback(on_message);
}

void broker_poll() {
  static uint32_t tried_at = 0 - RETRY_MS;
  if (mqtt.loop() || WiFi.status() != WL_CONNECTED || millis() - tried_at < RETRY_MS) return;
  if (mqtt.connect(CLIENT_ID, BROKER_USER, BROKER_PASSWORD, BASE_TOPIC "/presence", 0, true, offline)) {
    connection.setNoDelay(true);
    mqtt.subscribe(BASE_TOPIC "/+/in");
    mqtt.publish(BASE_TOPIC "/presence", online, true);
  }
  tried_at = millis();
}

void broker_publish(const char *topic, const uint8_t *bytes, size_t length) {
  if (length > 0) mqtt.publish(topic, bytes, length, false);
}
