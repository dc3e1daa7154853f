// Websocket clients in a process of their own: clients.ts URL ROLE:PASSWORD…  Each answers every response with a move.
import { WebSocket } from 'ws';

const MOVE = JSON.stringify({ title: 'move', left_motor: 3, right_motor: 4 });
const [url, ...seats] = process.argv.slice(2);
for (const [role, password] of seats.map((seat) => seat.split(':'))) {
  const socket = new WebSocket(`${url}/${role}`, [role, password]);
  socket.on('message', (data: Buffer) => {
    if (data.length > 1000 || data.includes('game_started')) socket.send(MOVE);
  });
}
