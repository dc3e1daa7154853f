/** How many timers a virtual clock has yet to run. */
export function timersOf(clock): number {
  let count = 0;
  for (let event = clock.queue; event; event = event.next) if (event.task) count++;
  return count;
}
