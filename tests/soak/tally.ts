/** Ends the soak with its one line. A test that could not run here is counted as neither. */
export default class Tally {
  errors = 0;

  onBegin(_, suite) {
    this.suite = suite;
  }

  onError() {
    this.errors += 1;
  }

  onExit() {
    const count = (outcome) => this.suite?.allTests().filter((test) => test.outcome() === outcome).length ?? 0;
    console.log(`${count('expected')} passed, ${count('unexpected') + this.errors} failed`);
  }
}
