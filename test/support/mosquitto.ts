import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createConnection, createServer } from 'node:net';
import { userInfo } from 'node:os';
import { scratchFile } from './scratch.js';
import { until } from './until.js';

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((done) => server.close(done));
  return port;
}

function isListening(port: number): Promise<boolean> {
  return new Promise((answer) => {
    const socket = createConnection(port, '127.0.0.1');
    socket.on('error', () => answer(false)).on('connect', () => socket.end(() => answer(true)));
  });
}

/** Debian's Mosquitto on a free loopback port. `settings` are more lines of its configuration. */
export async function startMosquitto(settings = ['allow_anonymous true']) {
  const port = await freePort();
  const lines = [
    `listener ${port} 127.0.0.1`,
    'set_tcp_nodelay true',
    `user ${userInfo().username}`,
    ...settings,
  ];
  const configuration = scratchFile('mosquitto.conf', `${lines.join('\n')}\n`);
  let child: ChildProcess;
  const start = async () => {
    child = spawn('/usr/sbin/mosquitto', ['-c', configuration], { stdio: 'ignore' });
    await until(() => isListening(port));
  };
  const stop = async () => {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  };
  await start();
  return { url: `mqtt://127.0.0.1:${port}`, port, start, stop };
}
