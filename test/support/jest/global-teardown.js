export default () => globalThis.clearUp();
