#include "settings.h"

#include <Preferences.h>

static const char SPACE[] = "twinrig", KEY[] = "settings";
static const char PREFIX[] = "settings ";
enum { ID, TOPIC, WIFI_NAME, WIFI_PASSWORD, HOST, PORT, USER, PASSWORD, CERTIFICATE, BAUD, RX_PIN, TX_PIN, FIELDS };

static char line[LONGEST_SETTINGS_LINE];

// The fields lie one after another, each ended by a zero.
static bool parse(const char *bytes, size_t length, Settings *settings) {
  const char *field[FIELDS];
  size_t at = 0;
  for (const char *&one : field) {
    one = bytes + at;
    at += strnlen(one, length - at) + 1;
    if (at > length) return false;
  }
  *settings = {field[ID],   field[TOPIC],    field[WIFI_NAME],   field[WIFI_PASSWORD],        field[HOST],
               field[USER], field[PASSWORD], field[CERTIFICATE], (uint16_t)atoi(field[PORT]), (uint32_t)atol(field[BAUD]),
               (int8_t)atoi(field[RX_PIN]),  (int8_t)atoi(field[TX_PIN])};
  return true;
}

bool settings_load(Settings *settings) {
  static char bytes[LONGEST_SETTINGS];
  Preferences flash;
  if (!flash.begin(SPACE, false) || !flash.isKey(KEY)) return false;
  return parse(bytes, flash.getBytes(KEY, bytes, sizeof bytes), settings);
}

bool settings_arrive() {
  static size_t length;
  for (int next; (next = Serial.read()) >= 0;) {
    if (next != '\n' && next != '\r') {
      if (length < sizeof line - 1) line[length++] = (char)next;
      continue;
    }
    line[length] = 0;
    length = 0;
    if (strncmp(line, PREFIX, strlen(PREFIX)) == 0) return true;
  }
  return false;
}

// The hexadecimal is decoded in place. Its last byte makes the sum of all of them zero.
bool settings_store() {
  size_t length = 0;
  uint8_t sum = 0;
  const char *at = line + strlen(PREFIX);
  for (; isxdigit(at[0]) && isxdigit(at[1]); at += 2) {
    const char digits[] = {at[0], at[1], 0};
    line[length] = (char)strtol(digits, nullptr, 16);
    sum += (uint8_t)line[length++];
  }
  Settings parsed;
  if (*at || sum != 0 || length > LONGEST_SETTINGS || !parse(line, length, &parsed)) return false;
  Preferences flash;
  return flash.begin(SPACE, false) && flash.putBytes(KEY, line, length) == length;
}
