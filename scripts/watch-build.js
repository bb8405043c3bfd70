// Keeps dist current while you edit, by repeating only the steps of scripts/build.js that a change calls for.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { sep } from 'node:path';
import { createInterface } from 'node:readline';
import { watch } from 'chokidar';

/** In the order in which they must run. `inputs` matches the files that each is made from. */
const STEPS = [
  { command: 'scripts/generate-prisma.js', inputs: /^prisma\/schema\.prisma$/, feedsCompiler: true },
  { command: 'scripts/generate-messages.js', inputs: /^src\/messages\/.*\.json$/, feedsCompiler: true },
  { command: 'scripts/build-web.js', inputs: /^src\/(web|domain|client|messages)\/(?!.*\.(test|fixture)\.ts$)/ },
  { command: 'node_modules/typescript/bin/tsc -p src/client --noCheck', inputs: /^src\/client\// },
];
/** Compiled files, which the compiler reports on when it has finished with them. */
const SERVER_SOURCE = /^src\/(?!web\/|client\/)(?!.*\.(test|fixture)\.ts$).*\.ts$/;
/** Saving several files, or changing branch, makes one build. */
const SETTLE_MS = 300;

const dueSteps = new Set(STEPS);
const failedSteps = new Set();
let compilerState = 'compiling';
let isBuildDue = false;
let isBusy = false;
let timer;

async function runStep(step) {
  dueSteps.delete(step);
  const [status] = await once(spawn(process.execPath, step.command.split(' '), { stdio: 'inherit' }), 'exit');
  if (status === 0) failedSteps.delete(step);
  else failedSteps.add(step);
}

async function runDueSteps(steps) {
  for (const step of steps) if (dueSteps.has(step)) await runStep(step);
}

/** The compiler stays running, since it then compiles only what has changed. */
function startCompiler(onFinished) {
  const command = ['node_modules/@nestjs/cli/bin/nest.js', 'build', '--watch', '--preserveWatchOutput'];
  const compiler = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });
  createInterface(compiler.stdout).on('line', (line) => {
    if (line) console.log(line);
    if (line.includes('File change detected')) compilerState = 'compiling';
    const errors = /Found (\d+) error/.exec(line)?.[1];
    if (errors === undefined) return;
    compilerState = errors === '0' ? 'done' : 'failed';
    onFinished();
  });
  compiler.on('exit', (status) => process.exit(status ?? 1));
  process.on('exit', () => compiler.kill());
}

/** Builds, and again after each change in these folders. It waits for `onBuilt` after each build that succeeds. */
export async function watchBuild(folders, onBuilt) {
  async function build() {
    if (isBusy) return;
    isBusy = true;
    while (isBuildDue) {
      isBuildDue = false;
      await runDueSteps(STEPS);
      if (failedSteps.size || compilerState === 'failed') console.error('The build failed. Waiting for a change.');
      else if (compilerState === 'done' && !isBuildDue) await onBuilt();
    }
    isBusy = false;
  }

  function scheduleBuild() {
    isBuildDue = true;
    clearTimeout(timer);
    timer = setTimeout(build, SETTLE_MS);
  }

  // Without these, a signal would end the process without its 'exit' event.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(0));
  isBusy = true;
  watch(folders, { ignoreInitial: true, ignored: ['src/generated', 'src/client/generated'] }).on('all', (_, file) => {
    const path = file.replaceAll(sep, '/');
    for (const step of STEPS) if (step.inputs.test(path)) dueSteps.add(step);
    if (!SERVER_SOURCE.test(path)) scheduleBuild();
  });
  await runDueSteps(STEPS.filter((step) => step.feedsCompiler));
  startCompiler(scheduleBuild);
  isBusy = false;
  scheduleBuild();
}
