// 115200 baud, 8N1. What does not fit in a buffer is dropped: the checksum and the expiry make that safe.
#include "board.h"

#define BAUD 115200
#define RING_BYTES 128

// One side moves `head` and the other `tail`, and both are single bytes, so neither needs a lock.
typedef struct {
  volatile uint8_t bytes[RING_BYTES];
  volatile uint8_t head;
  volatile uint8_t tail;
} ring;

static ring received;
static ring sending;

static inline uint8_t held(const ring *queue) { return (uint8_t)(queue->head - queue->tail); }

static inline void put(ring *queue, uint8_t byte) {
  queue->bytes[queue->head % RING_BYTES] = byte;
  queue->head++;
}

static inline uint8_t take(ring *queue) {
  const uint8_t byte = queue->bytes[queue->tail % RING_BYTES];
  queue->tail++;
  return byte;
}

void serial_begin(void) {
  UCSR0A = _BV(U2X0);
  UBRR0 = (F_CPU / 4 / BAUD - 1) / 2;
  UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
  UCSR0B = _BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0);
}

bool serial_waiting(void) { return held(&received) != 0; }

uint8_t serial_take(void) { return take(&received); }

void tr_board_send(const uint8_t *frame, uint8_t length) {
  if (length > RING_BYTES - held(&sending)) return;
  while (length--) put(&sending, *frame++);
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
    if (held(&sending)) UCSR0B |= _BV(UDRIE0);
  }
}

ISR(USART_RX_vect) {
  const uint8_t byte = UDR0;
  if (held(&received) < RING_BYTES) put(&received, byte);
}

ISR(USART_UDRE_vect) {
  UDR0 = take(&sending);
  if (!held(&sending)) UCSR0B &= (uint8_t)~_BV(UDRIE0);
}
