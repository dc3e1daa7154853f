// Makes the calls that the WebAssembly core was given, one a line on stdin, and checks each duty that it gave.
#include <assert.h>
#include <stdio.h>

#include "board.c"

void check_parts(void);

int main(void) {
  char name[20];
  long long a, b, c, d;
  while (scanf("%19s %lld %lld %lld %lld", name, &a, &b, &c, &d) == 5) {
    if (!strcmp(name, "storeId")) store_id(a, b);
    else if (!strcmp(name, "boot")) boot(a, b, c, d);
    else if (!strcmp(name, "receive")) receive(a);
    else if (!strcmp(name, "timerInterrupt")) timer_interrupt(a);
    else if (!strcmp(name, "mainLoop")) main_loop(a, b, c);
    else assert(!strcmp(name, "duty") && duty(a) == b);
  }
  check_parts();
}
