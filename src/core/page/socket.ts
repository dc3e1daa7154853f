/** Connects to the server of this page, with the token from the page's own address. */
export function openSocket(): WebSocket {
  const token = new URLSearchParams(location.search).get('token') ?? '';
  return new WebSocket(`ws://${location.host}/?token=${encodeURIComponent(token)}`);
}

/** Drops the message if the socket is not open. */
export function sendJson(socket: WebSocket, message: object): void {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}
