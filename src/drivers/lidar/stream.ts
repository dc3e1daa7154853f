import { Observable, Subscription } from 'rxjs';
import { type Cancel, type Clock, every } from '../../core/clock.js';
import type { Link } from '../../core/link.js';
import type { Seconds } from '../../core/units.js';
import { LidarDecoder, type LidarPacket } from '../../protocol/lidar/packets.js';
import type { LidarProtocol } from '../../protocol/lidar/protocols.js';

/** A lidar ignores a command that comes straight after another. */
const COMMAND_GAP: Seconds = 0.05;
/**
 * The silence after which a lidar is restarted. It must be longer than the motor's spin-up, during which nothing is
 * sent.
 */
const RESTART_AFTER: Seconds = 3;

/**
 * A lidar's packets, grouped by the chunk of bytes that they came in. Subscribing starts the lidar, and restarts it
 * after a reconnection or a silence, such as after it lost power. Unsubscribing stops it.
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
      cancelScan = clock.at(clock.now() + COMMAND_GAP, () => {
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

    const teardown = new Subscription(() => stop(false));
    teardown.add(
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
    teardown.add(link.up$.subscribe((isUp) => isUp && start()));
    if (commands)
      teardown.add(every(clock, 0.5).subscribe((now) => now - quietSince >= RESTART_AFTER && start()));
    return teardown;
  });
}
