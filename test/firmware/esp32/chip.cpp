// One boot of an ESP32, as its makers' sources describe it. It prints what happens, as "MS WHAT VALUE".
//
// Its flash is the file nvs, and stdin has its script, as "MS EVENT HEX":
//   TOPIC      a message from the broker        usb, lidar  bytes on those ports
//   high       an edge on that pin              end         the end of the run
//   down, up   the broker                       full, free  the socket
//   hang       the next analogue reading never ends
#include <stdarg.h>
#include <ucontext.h>

#include <deque>
#include <fstream>
#include <iostream>
#include <iterator>

#include "Preferences.h"
#include "PubSubClient.h"
#include "WiFiClientSecure.h"
#include "esp_timer.h"
#include "freertos/stream_buffer.h"
#include "freertos/task.h"
#include "lwip/sockets.h"

using std::string;

static const uint64_t MS = 1000, PWM_PERIOD = MS, TASK_WATCHDOG = 5000 * MS;
static const string NETWORK = "club", NETWORK_PASSWORD = "wifi secret", BROKER_PASSWORD = "broker secret";

struct Event {
  uint64_t time;
  string what, bytes;
};
static std::deque<Event> script, from_broker;
static uint64_t now;
static bool broker_up = true, socket_full, hangs;

static void say(const string &what, const string &value) { std::cout << now / MS << ' ' << what << ' ' << value << '\n'; }

static string hex(const uint8_t *bytes, size_t length) {
  string text;
  for (; length--; bytes++) text += {"0123456789abcdef"[*bytes >> 4], "0123456789abcdef"[*bytes & 15]};
  return text;
}

static size_t take(string &from, void *bytes, size_t room) {
  const size_t length = from.copy((char *)bytes, room);
  from.erase(0, length);
  return length;
}

Chip ESP;
void Chip::restart() {
  say("restart", "");
  exit(0);
}
uint32_t millis() { return (uint32_t)(now / MS); }
uint32_t micros() { return (uint32_t)now; }
bool psramFound() { return getenv("WROVER"); }

// Pins

static struct {
  uint32_t level;
  uint64_t latched_at;
  void (*on_edge)(void *);
  void *argument;
} pins[40];

int digitalRead(int pin) { return pins[pin].level; }
void digitalWrite(int pin, uint32_t level) {
  if (pins[pin].level != level) say("pin" + std::to_string(pin), std::to_string(level));
  pins[pin].level = level;
}
void pinMode(int pin, int mode) {
  if (mode == INPUT_PULLDOWN) digitalWrite(pin, 0);
}
void attachInterruptArg(int pin, void (*run)(void *), void *argument, int) {
  pins[pin].on_edge = run;
  pins[pin].argument = argument;
}
uint32_t analogReadMilliVolts(int) {
  while (hangs) vTaskDelay(1);
  return 1850;
}

// ledc_ll_set_duty_start in ESP-IDF 5.5: it spins, with interrupts off, until the last duty has been latched.
static void write_pwm(int pin, uint32_t steps) {
  if (now < pins[pin].latched_at) {
    say("spin", std::to_string(pins[pin].latched_at - now));
    now = pins[pin].latched_at;
  }
  pins[pin].latched_at = (now / PWM_PERIOD + 1) * PWM_PERIOD;
  say("pwm", std::to_string(pin));
  digitalWrite(pin, steps);
}
#if ESP_ARDUINO_VERSION_MAJOR >= 3
void ledcAttach(int, int, int) {}
void ledcWrite(int pin, uint32_t steps) { write_pwm(pin, steps); }
#else
static int pin_on_channel[16];
void ledcSetup(int, int, int) {}
void ledcAttachPin(int pin, int channel) { pin_on_channel[channel] = pin; }
void ledcWrite(int channel, uint32_t steps) { write_pwm(pin_on_channel[channel], steps); }
#endif

Uart Serial = {"usb", "", 256}, Serial2 = {"lidar", "", 256};
void Uart::begin(long baud, int, int rx, int tx) {
  say(string(name) + "-port", std::to_string(baud) + ' ' + std::to_string(rx) + ' ' + std::to_string(tx));
}
void Uart::write(const uint8_t *bytes, size_t length) { say(name, hex(bytes, length)); }
void Uart::printf(const char *format, ...) {
  char text[1000];
  va_list values;
  va_start(values, format);
  vsnprintf(text, sizeof text, format, values);
  va_end(values);
  say(name, string(text, strcspn(text, "\n")));
}
size_t Uart::read(uint8_t *bytes, size_t room) { return take(waiting, bytes, room); }
int Uart::read() {
  uint8_t byte;
  return read(&byte, 1) ? byte : -1;
}

// The scheduler: the timer's task comes first, then the sketch's own, and loop() gets what is left.

static esp_timer_create_args_t timer;
static uint64_t timer_period, alarm_at;
static ucontext_t task, scheduler;
static bool has_task;

void esp_timer_create(const esp_timer_create_args_t *args, esp_timer_handle_t *handle) {
  timer = *args;
  *handle = 0;
}
void esp_timer_start_periodic(esp_timer_handle_t, uint64_t period) { alarm_at = now + (timer_period = period); }

void xTaskCreatePinnedToCore(void (*run)(void *), const char *, uint32_t, void *, UBaseType_t, void *, int) {
  static char stack[1 << 20];
  getcontext(&task);
  task.uc_stack = {stack, 0, sizeof stack};
  makecontext(&task, (void (*)())run, 0);
  has_task = true;
}
void vTaskDelay(uint32_t) { swapcontext(&task, &scheduler); }

static void happen(const Event &event) {
  const string &what = event.what;
  if (what == "end") exit(0);
  else if (what == "down" || what == "up") broker_up = what == "up";
  else if (what == "full" || what == "free") socket_full = what == "full";
  else if (what == "hang") hangs = true;
  else if (what == "usb" || what == "lidar") {
    Uart &port = what == "usb" ? Serial : Serial2;
    port.waiting = (port.waiting + event.bytes).substr(0, port.capacity);
  } else if (what == "high") {
    auto &pin = pins[(int)event.bytes[0]];
    pin.level = HIGH;
    if (pin.on_edge) pin.on_edge(pin.argument);
  } else from_broker.push_back(event);
}

// Up to the next tick. esp_timer replays each alarm that it missed, and nothing else runs until it has caught up.
static void wait_a_tick() {
  now = (now / MS + 1) * MS;
  for (const uint64_t began = now; timer_period && now >= alarm_at;) {
    alarm_at = (timer.skip_unhandled_events ? now : alarm_at) + timer_period;
    timer.callback(nullptr);
    if (now - began > TASK_WATCHDOG) {
      say("starved", "");
      ESP.restart();
    }
  }
  for (; script.front().time <= now; script.pop_front()) happen(script.front());
  if (has_task) swapcontext(&scheduler, &task);
}

struct Stream {
  size_t size;
  string bytes;
};
StreamBufferHandle_t xStreamBufferCreate(size_t size, size_t) { return new Stream{size, ""}; }
size_t xStreamBufferSpacesAvailable(Stream *stream) { return stream->size - stream->bytes.size(); }
size_t xStreamBufferSend(Stream *stream, const void *bytes, size_t length, uint32_t ticks) {
  while (ticks-- && xStreamBufferSpacesAvailable(stream) < length) wait_a_tick();
  length = std::min(length, xStreamBufferSpacesAvailable(stream));
  stream->bytes.append((const char *)bytes, length);
  return length;
}
size_t xStreamBufferReceive(Stream *stream, void *bytes, size_t room, uint32_t) { return take(stream->bytes, bytes, room); }

// Flash

static string stored() {
  std::ifstream file("nvs");
  return {std::istreambuf_iterator<char>(file), {}};
}
bool Preferences::isKey(const char *) { return !stored().empty(); }
size_t Preferences::getBytes(const char *, void *bytes, size_t room) { return stored().copy((char *)bytes, room); }
size_t Preferences::putBytes(const char *, const void *bytes, size_t length) {
  std::ofstream("nvs").write((const char *)bytes, length);
  return length;
}

// The network

Radio WiFi;
static int wifi_status;
void Radio::begin(const char *name, const char *password) {
  // The last is that of the released sketch.
  const bool is_right = (name == NETWORK && password == NETWORK_PASSWORD) || name == string("my-network");
  wifi_status = is_right ? WL_CONNECTED : name == NETWORK ? WL_DISCONNECTED : WL_NO_SSID_AVAIL;
}
int Radio::status() { return wifi_status; }
void WiFiClientSecure::setCACert(const char *certificate) { say("certificate", std::to_string(strlen(certificate))); }

int lwip_select(int, fd_set *, fd_set *, fd_set *, timeval *) { return !socket_full; }

// NetworkClient::write tries a full socket ten times, for 1 s each.
size_t WiFiClient::write(const uint8_t *, size_t length) {
  for (int ms = 0; socket_full && ms < 10000; ms++) wait_a_tick();
  return socket_full ? 0 : length;
}

void PubSubClient::setServer(const char *host, int port) { say("server", string(host) + ':' + std::to_string(port)); }
bool PubSubClient::connect(const char *id, const char *user, const char *password, const char *, int, bool, const char *will) {
  for (int ms = 0; !broker_up && ms < 3000; ms++) wait_a_tick();
  const bool is_refused = user && (!password || password != BROKER_PASSWORD);
  last_state = !broker_up ? MQTT_CONNECT_FAILED : is_refused ? MQTT_CONNECT_UNAUTHORIZED : MQTT_CONNECTED;
  if (last_state == MQTT_CONNECTED) say(id, will);
  return last_state == MQTT_CONNECTED;
}
void PubSubClient::subscribe(const char *topic) { say("subscribe", topic); }
void PubSubClient::publish(const char *topic, const char *text, bool) { say(topic, text); }
void PubSubClient::publish(const char *topic, const uint8_t *bytes, size_t length, bool) {
  const bool fits = 7 + strlen(topic) + length <= buffer;
  if (last_state == MQTT_CONNECTED && fits && client->write(bytes, length) == length) say(topic, hex(bytes, length));
}
// One message at each call.
bool PubSubClient::loop() {
  if (!broker_up) last_state = MQTT_CONNECT_FAILED;
  if (last_state != MQTT_CONNECTED || from_broker.empty()) return last_state == MQTT_CONNECTED;
  Event message = from_broker.front();
  from_broker.pop_front();
  callback(&message.what[0], (uint8_t *)&message.bytes[0], (unsigned)message.bytes.size());
  return true;
}

int main() {
  uint64_t ms;
  for (string what, text; std::cin >> ms >> what >> text;) {
    string bytes;
    for (size_t at = 0; at + 1 < text.size(); at += 2) bytes += (char)std::stoi(text.substr(at, 2), nullptr, 16);
    script.push_back({ms * MS, what, bytes});
  }
  setup();
  for (;; wait_a_tick()) {
    for (int pass = 0; pass < 4; pass++) loop();
  }
}
