import { Observable, Subscription } from 'rxjs';
import { type Cancel, type Clock, every } from '../../core/clock.js';
import type { Link } from '../../core/link.js';
import type { Seconds } from '../../core/units.js';
import { LidarDecoder, type LidarPacket } from '../../protocol/lidar/packets.js';
import type { LidarProtocol } from '../../protocol/lidar/protocols.js';

/** A sensor takes no command straight after another. */
const BETWEEN_COMMANDS: Seconds = 0.05;
/** It sends nothing until its motor is up to speed, so this must be longer than that takes. */
const RESTART_AFTER: Seconds = 3;

/**
 * A lidar's packets, as they come in each chunk of bytes. Subscribing starts the sensor, and starts it again
 * after a reconnect or a silence, as when it alone lost power. Unsubscribing stops it.
 */
export function lidarPackets(link: Link, clock: Clock, protocol: LidarProtocol): Observable<LidarPacket[]> {
  const { commands, motorDtr } = protocol;
  return new Observable((subscriber) => {
    const decoder = new LidarDecoder(protocol.newReader());
    let quietSince = clock.now();
    let cancelScan: Cancel | undefined;
    const stop = (runMotor: boolean): void => {
      cancelScan?.();
      if (commands) link.send(commands.stop);
      if (motorDtr !== undefined) link.setDtr?.(runMotor === motorDtr);
    };
    const sendInTurn = ([next, ...rest]: readonly Uint8Array[]): void => {
      cancelScan = clock.at(clock.now() + BETWEEN_COMMANDS, () => {
        link.send(next);
        if (rest.length > 0) sendInTurn(rest);
      });
    };
    const start = (): void => {
      // An earlier program may have left it scanning, perhaps in another mode.
      stop(true);
      quietSince = clock.now();
      if (commands) sendInTurn(commands.query ? [commands.query, commands.scan] : [commands.scan]);
    };

    const running = new Subscription(() => stop(false));
    running.add(
      link.bytes$.subscribe({
        next: (bytes) => {
          const packets = decoder.push(bytes);
          if (packets.length === 0) return;
          quietSince = clock.now();
          subscriber.next(packets);
        },
        complete: () => subscriber.complete(),
      }),
    );
    running.add(link.up$.subscribe((isUp) => isUp && start()));
    if (commands)
      running.add(every(clock, 0.5).subscribe((now) => now - quietSince >= RESTART_AFTER && start()));
    return running;
  });
}
