/** For the tests' own processes. They make much short-lived garbage, and have no spare core to collect it on. */
export const NODE_FLAGS = ['--min-semi-space-size=32', '--max-semi-space-size=64', '--single-threaded-gc'];
