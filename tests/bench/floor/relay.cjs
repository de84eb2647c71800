// Browser mode's floor: whatever one socket says is sent to all the others, and a page shows it.
const { createServer } = require('node:http');
const { WebSocketServer } = require('ws');

const PAGE = `<p class="message-card">Ready</p><script>
  new WebSocket('ws://' + location.host).onmessage = ({ data }) => {
    document.querySelector('p').textContent = JSON.parse(data).view.message ?? 'Ready';
  };
</script>`;

const server = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(PAGE));
const sockets = new WebSocketServer({ server }).on('connection', (sender) => {
  sender.send('{"type":"view","view":{}}');
  sender.on('message', (data) => {
    const text = String(data);
    for (const socket of sockets.clients) if (socket !== sender) socket.send(text);
  });
});
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/`));
