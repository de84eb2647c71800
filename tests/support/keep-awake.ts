/**
 * Keeps a phone's silent video from starting. Playing it takes more of the processor than all else that a phone does.
 * One test in phones.spec.ts lets it play.
 */
export const withoutKeepAwakeVideo = (phone) =>
  phone.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      return this.matches('body > video') ? Promise.resolve() : play.call(this);
    };
  });
