// Takes a console's frames as a browser would, and draws nothing: page.ts URL
import { WebSocket } from 'ws';

const socket = new WebSocket(process.argv[2]);
socket.on('message', () => socket.send('{"type":"seen"}'));
