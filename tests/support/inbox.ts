/** What the stage sends to one viewer. An evening is thousands of messages, so each is parsed only when it is asked for. */
export class Inbox {
  #unread = [];
  #heard = [];
  #view = null;
  #unreadView = null;

  receive(text) {
    this.#unread.push(text);
    if (text.startsWith('{"type":"view"')) this.#unreadView = text;
  }

  get heard() {
    for (const text of this.#unread.splice(0)) this.#heard.push(JSON.parse(text));
    return this.#heard;
  }

  get view() {
    if (this.#unreadView) [this.#view, this.#unreadView] = [JSON.parse(this.#unreadView).view, null];
    return this.#view;
  }
}
