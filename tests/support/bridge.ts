/** Runs in the page: listens beside it, on its own link. */
function listen() {
  const waiting = new Map();
  const tap = {
    refusals: [],
    send: (id, command) =>
      new Promise((answer) => {
        waiting.set(id, answer);
        window.stageBridge.send(JSON.stringify({ id, command }));
      }),
  };
  window.tap = tap;
  return new Promise((ready) =>
    window.stageBridge.open((text) => {
      const message = JSON.parse(text);
      if (message.type === 'view') {
        tap.view = message.view;
        ready(tap.view);
      }
      if (message.type !== 'answer') return;
      if (!waiting.has(message.id)) tap.refusals.push(message.ruling?.reason);
      waiting.get(message.id)?.({ ruling: message.ruling, result: message.result, view: tap.view });
      waiting.delete(message.id);
    }),
  );
}

let requests = 0;

/** Gives commands over a desktop window's real IPC link. `view` is as it stood at the latest answer. */
export async function bridgeTo(page) {
  const link = {
    view: await page.evaluate(listen),
    async send(command) {
      const { view, ...answer } = await page.evaluate(
        (args) => window.tap.send(...args),
        [`tap-${requests++}`, command],
      );
      link.view = view;
      return answer;
    },
  };
  return link;
}
