// Keeps a test's server from depending on how busy the machine is, or on how long the test takes.
const { env, getBuiltinModule } = process;
const [fs, os, Module] = ['fs', 'os', 'module'].map(getBuiltinModule);

// At a low priority, the coach's threads and a backup would starve beside the other tests.
os.setPriority = () => {};
const { require: load } = Module.prototype;
Module.prototype.require = function (name) {
  return name === '@napi-rs/nice' ? { nice() {} } : load.call(this, name);
};

// Each server that lasted ten seconds would start a second database, to write the day's backup.
const { existsSync } = fs;
if (!env.TEST_DAILY_BACKUPS) fs.existsSync = (path) => /oddsbox-[\d-]+\.oddsbox$/.test(path) || existsSync(path);

// Rate limits count their minute by this clock.
if (env.TEST_ENDLESS_MINUTE) performance.now = () => 1;

Module.syncBuiltinESMExports();
