import { desktopRig, passes } from './suites';

const { obstacle, onScreens } = desktopRig();
const filters = process.argv.slice(2).map((filter) => JSON.stringify(filter));
const command = ['playwright test -c tests/soak', ...filters].join(' ');

process.env.MAKE_HASTE_SOAK = '1';
if (obstacle) console.log(`The desktop’s faults will not be tried. ${obstacle}.`);
process.exitCode = (await passes(obstacle ? `${command} --project=host` : onScreens(command))) ? 0 : 1;
