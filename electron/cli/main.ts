#!/usr/bin/env node
// Not translated, in this file: the command's output is always English.
import { join } from 'node:path';
import { version } from '../../package.json';
import { messageOf } from '../../shared/util/text';
import { withCodeCache } from '../code-cache';

const HELP = `Make Haste, a stage manager for improv

Usage:
  make-haste serve [--port N] [--no-open] [--phones [--host ADDRESS]]
  make-haste read FILE [--as plan|drills|people|deck] [--sheet NAME] [--way N] [--encoding NAME] [--json]
  make-haste --help | --version

serve   Runs Make Haste in a browser on this machine.
  --port N         The port to listen on: 8340 unless given; 0 picks a free one
  --no-open        Prints the addresses and opens no browser
  --phones         Lets phones join over the local network
  --host ADDRESS   The address of this machine that phones should use

read    Shows how a list would be imported, from a document, a spreadsheet, a PDF or text.
  --as KIND        Reads it as a plan, as drills, as people or as a deck
  --sheet NAME     Reads that sheet of a workbook; its number will do
  --way N          Reads it in another way, which a warning has numbered
  --encoding NAME  Reads the letters in that encoding, such as windows-1250
  --json           Prints the reading as JSON

MAKE_HASTE_DATA names a data folder other than the usual one.`;

async function run(args: string[]): Promise<number> {
  const [command, ...rest] = args;
  if (command === '--version' || command === '-v') {
    console.log(version);
  } else if (command === undefined || command === 'help' || args.some((arg) => arg === '--help' || arg === '-h')) {
    console.log(HELP);
  } else if (command === 'serve') {
    await withCodeCache(__dirname, async () => (await import('./serve')).serveCommand(rest, join(__dirname, 'pages')));
    (await import('./start-up-memory')).giveBackStartUpMemory();
  } else if (command === 'read') {
    return (await import('./read')).readCommand(rest);
  } else {
    console.error(`There is no command called “${command}”. Try make-haste --help.`);
    return 2;
  }
  return 0;
}

run(process.argv.slice(2)).then(
  (code) => {
    process.exitCode = code;
  },
  (error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 1;
  },
);
