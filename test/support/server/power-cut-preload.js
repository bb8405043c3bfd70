// Keeps a second folder as a power cut would leave the first: each file as it was when it was last flushed.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname } from 'node:path';
import { env } from 'node:process';

const { fsyncSync } = fs;

fs.fsyncSync = (descriptor) => {
  fsyncSync(descriptor);
  const path = fs.readlinkSync(`/proc/self/fd/${descriptor}`);
  if (!fs.fstatSync(descriptor).isFile()) return;
  const onDisk = path.replace(env.DATA_DIR, env.TEST_DISK);
  fs.mkdirSync(dirname(onDisk), { recursive: true });
  fs.copyFileSync(path, onDisk);
};
syncBuiltinESMExports();
