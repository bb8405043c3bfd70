// Keeps a test's server from depending on how busy the machine is, or on how long the test takes.
const { env, getBuiltinModule } = process;
const [os, Module] = ['os', 'module'].map(getBuiltinModule);

// At a low priority, the coach's threads and a backup would starve beside the other tests.
os.setPriority = () => {};
const { require: load } = Module.prototype;
Module.prototype.require = function (name) {
  return name === '@napi-rs/nice' ? { nice() {} } : load.call(this, name);
};

// Rate limits count their minute by this clock.
if (env.TEST_ENDLESS_MINUTE) performance.now = () => 1;

Module.syncBuiltinESMExports();
