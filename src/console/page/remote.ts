import type { Controls, FromPage } from '../messages.js';
import { byId, element, setText } from './dom.js';

/** The robot stops by itself if these stop coming. */
const REPEAT_MS = 80;
const SHARE = 0.5;
const KEYS: Readonly<Record<string, string>> = {
  ArrowUp: 'forward',
  KeyW: 'forward',
  ArrowDown: 'back',
  KeyS: 'back',
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
};

/** The controls of a live run: the emergency stop, its pace, and steering. */
export class Remote {
  private readonly robot = byId<HTMLSelectElement>('steered');
  private readonly held = new Set<string>();
  private steered = '';
  private paused = false;
  private sentAt = 0;

  constructor(private readonly send: (order: FromPage) => void) {
    const speed = byId<HTMLSelectElement>('speed');
    let pointed = false;
    // On the press, which comes before the click.
    byId('stop').onpointerdown = byId('stop').onclick = () => send({ type: 'stop' });
    byId('pause').onclick = () => send({ type: this.paused ? 'resume' : 'pause' });
    byId('step').onclick = () => send({ type: 'step' });
    speed.onchange = () => send({ type: 'speed', speed: Number(speed.value) });
    this.robot.onchange = () => {
      this.letGo();
      this.steered = this.robot.value;
      // Left on the list, the arrows would choose another robot. Whoever chooses by keys still needs them there.
      if (pointed) this.robot.blur();
    };
    this.robot.onpointerdown = this.robot.onkeydown = ({ type }: Event) => {
      pointed = type === 'pointerdown';
    };

    addEventListener('keydown', (event) => this.key(event, true), { capture: true });
    addEventListener('keyup', (event) => this.key(event, false), { capture: true });
    for (const loss of ['blur', 'pagehide', 'visibilitychange', 'contextmenu'])
      addEventListener(loss, () => this.letGo());
    for (const button of document.querySelectorAll<HTMLElement>('[data-way]')) {
      const way = button.dataset.way ?? '';
      button.onpointerdown = () => this.hold(way, true);
      button.onpointerup = button.onpointerleave = button.onpointercancel = () => this.hold(way, false);
    }
    setInterval(() => this.held.size > 0 && this.steer(), REPEAT_MS);
  }

  show({ paused, speed, steerable }: Controls, sentAt: number): void {
    byId('steering').hidden = steerable.length === 0;
    if (this.robot.length !== steerable.length + 1)
      this.robot.replaceChildren(
        element('option', { value: '' }, 'no robot'),
        ...steerable.map((id) => element('option', { value: id }, id)),
      );
    const choice = byId<HTMLSelectElement>('speed');
    [this.paused, this.sentAt] = [paused, sentAt];
    setText(byId('pause'), paused ? 'Resume' : 'Pause');
    if (![...choice.options].some(({ value }) => Number(value) === speed))
      choice.append(element('option', { value: speed }, `${speed}×`));
    if (document.activeElement !== choice) choice.value = String(speed);
  }

  private key(event: KeyboardEvent, down: boolean): void {
    const way = KEYS[event.code];
    // Arrows work a list while it has the focus, and a Mac never says that a key was let go under Command.
    const isOurs =
      this.steered !== '' &&
      !event.ctrlKey &&
      !event.altKey &&
      !(event.target instanceof HTMLSelectElement && event.code.startsWith('Arrow'));
    if (event.code === 'Space') {
      event.preventDefault();
      if (down) this.send({ type: 'stop' });
    } else if (event.metaKey) this.letGo();
    else if (way && !down) this.hold(way, false);
    else if (way && isOurs) {
      event.preventDefault();
      if (!event.repeat) this.hold(way, true);
    }
  }

  private hold(way: string, down: boolean): void {
    if (down && this.steered !== '') this.held.add(way);
    else if (!this.held.delete(way)) return;
    this.steer();
  }

  private letGo(): void {
    if (this.held.size === 0) return;
    this.held.clear();
    this.steer();
  }

  private steer(): void {
    const along = (plus: string, minus: string): number =>
      SHARE * (Number(this.held.has(plus)) - Number(this.held.has(minus)));
    this.send({
      type: 'steer',
      robot: this.steered,
      forward: along('forward', 'back'),
      turn: along('left', 'right'),
      sentAt: this.sentAt,
    });
  }
}
