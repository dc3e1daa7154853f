import { byId, setText } from '../../core/page/dom.js';
import { openSocket, sendJson } from '../../core/page/socket.js';
import type { Run } from '../../record/format.js';
import type { Controls, Frame, FromPage, LogLine, ToPage } from '../messages.js';
import { Arena, type RecentFrames } from './arena.js';
import { Cards } from './cards.js';
import { LiveControls } from './live-controls.js';
import { LogPanel } from './log-panel.js';
import { showPlayAgain } from './play-again.js';
import { PoseTable } from './pose-table.js';
import { Scoreboard } from './scoreboard.js';
import { Status } from './status.js';
import { Summary } from './summary.js';
import { Timeline } from './timeline.js';

const KEPT_FRAMES = 800;
const KEPT_LINES = 1000;
const RECONNECT_MS = 2000;

const query = new URLSearchParams(location.search);
const arena = new Arena();
const cards = new Cards();
const logPanel = new LogPanel();
const poseTable = new PoseTable();
const scoreboard = new Scoreboard();
const status = new Status();
const page = document.body.dataset;
let socket = connect();
let liveControls: LiveControls | undefined;
let frames: Frame[] = [];
let log: LogLine[] = [];

function connect(): WebSocket {
  const opened = openSocket();
  opened.onmessage = ({ data }) => onMessage(JSON.parse(data));
  opened.onclose = () => {
    if (page.mode === 'recording') return;
    showPicture(undefined);
    status.disconnected();
    for (const control of document.querySelectorAll('[data-command]')) control.setAttribute('disabled', '');
    // A spectator's screen is unattended, so it reconnects to the next run. A token is valid for only one run.
    if (query.has('spectate') && !query.has('token'))
      setTimeout(() => {
        socket = connect();
      }, RECONNECT_MS);
  };
  return opened;
}

function send(command: FromPage): void {
  sendJson(socket, command);
}

/** The style sheets show and hide parts of the page by these data attributes: see modes.css. */
function begin(run: Run, mode: string, file?: string): void {
  Object.assign(page, {
    mode,
    link: 'up',
    room: String(run.room !== undefined),
    edges: run.game ? (run.game.arena.field ? 'wrap' : 'walls') : 'none',
    game: run.game?.name ?? 'none',
    // Wiring and calibration estimate no pose, so they have nothing to draw.
    floor: String(run.game !== undefined || run.rig?.robots.some(({ start }) => start) === true),
    rig: String(run.rig !== undefined && !run.fromBag),
    plain: String(query.has('spectate')),
  });
  [frames, log] = [[], []];
  scoreboard.begin(run, file);
  arena.begin(run);
  cards.begin(run);
  poseTable.begin(run);
}

function show(
  past: RecentFrames,
  other: RecentFrames = [],
  live?: { controls: Controls; secondsLeft?: number },
): void {
  const frame = past[past.length - 1];
  const lines = log.filter(({ time }) => time <= frame.time + 1e-6);
  const result = lines.findLast(({ source }) => source === 'result');
  status.show(frame, lines, live?.controls);
  scoreboard.show(frame, result?.message, live?.secondsLeft);
  arena.show(past, other);
  cards.show(past);
  logPanel.show(lines);
  poseTable.show(frame);
}

function append(frame: Frame): void {
  const last = frames.at(-1);
  frames.push({ ...frame, rays: frame.rays ?? last?.rays, scans: frame.scans ?? last?.scans });
}

function onMessage(message: ToPage): void {
  if (message.type === 'run') {
    if (message.mode === 'control') liveControls ??= new LiveControls(send);
    begin(message.run, message.mode);
  } else if (message.type === 'live') showLive(message);
  else if (message.type === 'picture') showPicture(message.url);
  else if (message.type === 'over') {
    status.over(message.fault);
    if (page.mode === 'waiting') setText(byId('title'), 'The run did not begin');
  } else showRecording(message);
}

function showPicture(url: string | undefined): void {
  page.picture = String(url !== undefined);
  byId<HTMLImageElement>('picture').src = url ?? 'data:,';
}

function showLive(message: Extract<ToPage, { type: 'live' }>): void {
  // A paused simulation would otherwise push its own trails out.
  const repeated = frames.at(-1)?.time === message.frame.time ? frames.pop() : undefined;
  append({ rays: repeated?.rays, scans: repeated?.scans, ...message.frame });
  [frames, log] = [frames.slice(-KEPT_FRAMES), [...log, ...message.log].slice(-KEPT_LINES)];
  liveControls?.show(message.controls, message.sentAt);
  show(frames, [], message);
  showPlayAgain(message.next, send);
  send({ type: 'seen' });
}

function showRecording({ playback, other }: Extract<ToPage, { type: 'recording' }>): void {
  begin(playback.run, 'recording', playback.name);
  log = [...playback.log];
  for (const frame of playback.frames) append(frame);
  page.other = String(other !== undefined);
  setText(byId('own-name'), playback.name);
  setText(byId('other-name'), other?.name ?? '');
  arena.divergence = other?.comparison?.first;
  // A spectator may have come here from a run that ended.
  for (const control of document.querySelectorAll('[data-command]')) control.removeAttribute('disabled');
  const key = playback.run.game ? 'turn' : 'time';
  const upTo = (all: RecentFrames, index: number): RecentFrames =>
    all.slice(Math.max(0, index + 1 - KEPT_FRAMES), index + 1);
  const summary = new Summary(playback, other, (place) => timeline.goTo(place));
  const timeline = new Timeline(playback, other, (index) => {
    const beside = other?.frames.findIndex((frame) => frame[key] >= frames[index][key]) ?? -1;
    show(upTo(frames, index), other && upTo(other.frames, beside < 0 ? other.frames.length - 1 : beside));
    summary.show(frames[index]);
  });
}

byId('full-screen').onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
