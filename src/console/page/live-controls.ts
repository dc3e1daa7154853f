import { byId, element, setText } from '../../core/page/dom.js';
import type { Controls, FromPage } from '../messages.js';

/** Steering commands are repeated while a key is held. The robot stops by itself if they stop coming. */
const REPEAT_MS = 80;
const HINT_MS = 4000;
const STEERING_FRACTION = 0.5;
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
export class LiveControls {
  private readonly robot = byId<HTMLSelectElement>('steered');
  private readonly held = new Set<string>();
  private steered = '';
  private paused = false;
  private sentAt = 0;
  /** Whether the focus was last moved by the Tab key. */
  private isTabbing = false;
  private hinting: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly send: (command: FromPage) => void) {
    const speed = byId<HTMLSelectElement>('speed');
    // Stop on the press, which comes before the click.
    byId('stop').onpointerdown = byId('stop').onclick = () => send({ type: 'stop' });
    byId('pause').onclick = () => send({ type: this.paused ? 'resume' : 'pause' });
    byId('step').onclick = () => send({ type: 'step' });
    speed.onchange = () => send({ type: 'speed', speed: Number(speed.value) });
    this.robot.onchange = () => {
      this.releaseAll();
      this.steered = this.robot.value;
      setText(byId('hint'), '');
    };
    addEventListener('pointerdown', () => {
      this.isTabbing = false;
    });

    addEventListener('keydown', (event) => this.key(event, true), { capture: true });
    addEventListener('keyup', (event) => this.key(event, false), { capture: true });
    for (const loss of ['blur', 'pagehide', 'visibilitychange', 'contextmenu'])
      addEventListener(loss, () => this.releaseAll());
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
    if (event.code === 'Tab') this.isTabbing = true;
    // Arrows work a list that was tabbed to, and pan the arena while they drive no robot.
    const arrowsAreInUse =
      event.code.startsWith('Arrow') &&
      (event.target instanceof HTMLSelectElement
        ? this.isTabbing
        : event.target === byId('arena') && this.steered === '');
    if (event.code === 'Space') {
      event.preventDefault();
      if (down) this.send({ type: 'stop' });
    }
    // macOS sends no keyup while Command is held.
    else if (event.metaKey) this.releaseAll();
    else if (way && !down) this.hold(way, false);
    else if (way && !arrowsAreInUse && !event.ctrlKey && !event.altKey) {
      if (this.steered !== '' || event.target instanceof HTMLSelectElement) event.preventDefault();
      if (!event.repeat) this.hold(way, true);
    }
  }

  private hold(way: string, down: boolean): void {
    if (down && this.steered === '') this.hint();
    else if (down ? this.held.add(way) : this.held.delete(way)) this.steer();
  }

  private hint(): void {
    const why =
      this.robot.length > 1 ? 'Choose a robot under Drive first.' : 'There is no robot to drive here.';
    setText(byId('hint'), why);
    clearTimeout(this.hinting);
    this.hinting = setTimeout(() => setText(byId('hint'), ''), HINT_MS);
  }

  private releaseAll(): void {
    if (this.held.size === 0) return;
    this.held.clear();
    this.steer();
  }

  private steer(): void {
    const along = (plus: string, minus: string): number =>
      STEERING_FRACTION * (Number(this.held.has(plus)) - Number(this.held.has(minus)));
    this.send({
      type: 'steer',
      robot: this.steered,
      forward: along('forward', 'back'),
      turn: along('left', 'right'),
      sentAt: this.sentAt,
    });
  }
}
