#include "broker.h"

#include <PubSubClient.h>
#include <WiFi.h>
#include <WiFiClientSecure.h>
#include <lwip/sockets.h>

static const uint32_t RETRY_MS = 1000;
// The core stops trying by itself after a refused password.
static const uint32_t REJOIN_MS = 15000;
static const uint16_t KEEP_ALIVE_S = 3;
static const uint16_t HANDSHAKE_S = 10;
static const size_t LONGEST_TOPIC = 400;
// For a message, or for the will and the login.
static const uint16_t PACKET_BYTES = 2048;

// lwIP calls a socket writable only while it has room for several of our packets.
static bool has_room(int socket) {
  if (socket < 0) return false;
  fd_set sockets;
  FD_ZERO(&sockets);
  FD_SET(socket, &sockets);
  timeval at_once = {0, 0};
  return lwip_select(socket + 1, nullptr, &sockets, nullptr, &at_once) > 0;
}

// The core's clients wait up to 10 s on a full socket, and no stop could be read meanwhile. These drop the packet,
// which PubSubClient always writes in one piece.
static struct PlainClient : WiFiClient {
  size_t write(const uint8_t *bytes, size_t length) override {
    return has_room(fd()) ? WiFiClient::write(bytes, length) : 0;
  }
} plain;

static struct SecureClient : WiFiClientSecure {
  int descriptor() { return sslclient->socket; }
  size_t write(const uint8_t *bytes, size_t length) override {
    return has_room(descriptor()) ? WiFiClientSecure::write(bytes, length) : 0;
  }
} secure;

static PubSubClient mqtt;
static const Settings *settings;
static StreamHandler handler;
static uint32_t instance, joined_at;

static const char *topic_of(const char *stream) {
  static char topic[LONGEST_TOPIC + 16];
  snprintf(topic, sizeof topic, "%s/%s", settings->topic, stream);
  return topic;
}

static const char *presence(bool online) {
  static char text[64];
  snprintf(text, sizeof text, "{\"version\":1,\"online\":%s,\"instance\":\"%08lx\"}", online ? "true" : "false",
           (unsigned long)instance);
  return text;
}

static void on_message(char *topic, uint8_t *bytes, unsigned int length) {
  const size_t base = strlen(settings->topic);
  if (strlen(topic) > base) handler(topic + base + 1, bytes, length);
}

static void join_wifi() {
  WiFi.begin(settings->wifi_name, settings->wifi_password);
  // A dozing radio holds commands back for 100 ms and more.
  WiFi.setSleep(false);
  joined_at = millis();
}

static void connect_to_broker() {
  char client_id[LONGEST_TOPIC];
  snprintf(client_id, sizeof client_id, "%s", settings->topic);
  for (char *slash; (slash = strchr(client_id, '/'));) *slash = '-';
  const char *user = *settings->user ? settings->user : nullptr;
  const char *password = *settings->password ? settings->password : nullptr;
  if (!mqtt.connect(client_id, user, password, topic_of("presence"), 0, true, presence(false))) return;
  const int on = 1;
  lwip_setsockopt(*settings->certificate ? secure.descriptor() : plain.fd(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  mqtt.subscribe(topic_of("+/in"));
  mqtt.publish(topic_of("presence"), presence(true), true);
}

void broker_begin(const Settings *given, StreamHandler stream_handler) {
  settings = given;
  handler = stream_handler;
  // Or else it would write to flash, which halts every task.
  WiFi.persistent(false);
  join_wifi();
  instance = esp_random();
  if (*settings->certificate) {
    secure.setCACert(settings->certificate);
    secure.setHandshakeTimeout(HANDSHAKE_S);
    mqtt.setClient(secure);
  } else {
    mqtt.setClient(plain);
  }
  mqtt.setServer(settings->host, settings->port);
  mqtt.setBufferSize(PACKET_BYTES);
  mqtt.setKeepAlive(KEEP_ALIVE_S);
  mqtt.setSocketTimeout(KEEP_ALIVE_S);
  mqtt.setCallback(on_message);
}

bool broker_poll() {
  static uint32_t tried_at = 0 - RETRY_MS;
  if (WiFi.status() == WL_CONNECTED) {
    joined_at = millis();
  } else if (millis() - joined_at >= REJOIN_MS) {
    WiFi.disconnect();
    join_wifi();
  }
  if (mqtt.loop()) return true;
  if (WiFi.status() == WL_CONNECTED && millis() - tried_at >= RETRY_MS) {
    connect_to_broker();
    tried_at = millis();
  }
  return false;
}

void broker_publish(const char *stream, const uint8_t *bytes, size_t length) {
  if (length > 0) mqtt.publish(topic_of(stream), bytes, length, false);
}

const char *broker_status() {
  static char text[512];
  const char *const wifi = settings->wifi_name, *const host = settings->host;
  const int state = mqtt.state(), port = settings->port;
  if (WiFi.status() == WL_NO_SSID_AVAIL) {
    snprintf(text, sizeof text, "wifi: It sees no network \"%s\". Check the name, and that it is on 2.4 GHz.", wifi);
  } else if (WiFi.status() != WL_CONNECTED) {
    snprintf(text, sizeof text, "wifi: It is not on \"%s\" yet. If this lasts, the Wi-Fi password is wrong.", wifi);
  } else if (state == MQTT_CONNECTED) {
    // Short, so that printing it never waits for the UART.
    snprintf(text, sizeof text, "connected: %s", settings->id);
  } else if (state == MQTT_CONNECT_BAD_CREDENTIALS || state == MQTT_CONNECT_UNAUTHORIZED) {
    snprintf(text, sizeof text, "login: The broker at %s:%d refuses its user name or password.", host, port);
  } else {
    snprintf(text, sizeof text,
             "broker: It is on \"%s\" as %s, and no broker answers at %s:%d. Check that the broker listens on that address%s, "
             "and that no firewall or guest network is in the way.",
             wifi, WiFi.localIP().toString().c_str(), host, port, *settings->certificate ? " with a certificate for it" : "");
  }
  return text;
}
