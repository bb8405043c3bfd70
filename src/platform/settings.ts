import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { isTimeZone } from 'class-validator';
import ipaddr from 'ipaddr.js';
import { cleanEnv, makeValidator, type BaseValidator } from 'envalid';

export abstract class Settings {
  abstract PORT: number;
  abstract HOST: string;
  abstract PUBLIC_URL: string | undefined;
  abstract DATABASE_URL: string | undefined;
  abstract DATA_DIR: string;
  abstract DAILY_BACKUPS: boolean;
  abstract BACKUP_DIR: string | undefined;
  abstract ADMIN_TOKEN: string | undefined;
  abstract RATE_LIMIT: boolean;
  abstract TRUST_PROXY: boolean | string | ((address: string, hop: number) => boolean);
  abstract TIME_ZONE: string;
  abstract SESSION_IDLE_DAYS: number;
  abstract RETENTION_DAYS: number;
  abstract PUBLIC_SIGN_UP: boolean;
  abstract WEBHOOK_ALLOW_PRIVATE: boolean;
  abstract LOW_PRIORITY_WORK: boolean;
  abstract LOG_LEVEL: string;
}

const SWITCHES = new Map([
  ...['true', 'on', 'yes', '1'].map((word) => [word, true] as const),
  ...['false', 'off', 'no', '0'].map((word) => [word, false] as const),
]);
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

/** The complaint never quotes the value, which may hold a password. */
const defineSetting = <T>(what: string, read: (text: string) => T | undefined): BaseValidator<T> =>
  makeValidator<T>((text) => {
    const value = read(text);
    if (value === undefined) throw new Error(`must be ${what}`);
    return value;
  });

const defineTextSetting = (what: string, passes: (text: string) => boolean): BaseValidator<string> =>
  defineSetting(what, (text) => (passes(text) ? text : undefined));

const port = defineSetting('a port from 0 to 65535', (text) =>
  /^\d+$/.test(text) && +text <= 65_535 ? +text : undefined,
);
const host = defineTextSetting('a host name or an IP address', (text) => isIP(text) > 0 || /^[\w.-]+$/.test(text));
const days = defineSetting('a number of days above 0, up to 36500', (text) =>
  +text > 0 && +text <= 36_500 ? +text : undefined,
);
const onOrOff = defineSetting('true or false (or on or off)', (text) => SWITCHES.get(text.toLowerCase()));
const webAddress = defineSetting('an http:// or https:// address', (text) =>
  /^https?:\/\/[^?#]+$/i.test(text) && URL.canParse(text) ? new URL(text).href.replace(/\/$/, '') : undefined,
);
const databaseUrl = defineTextSetting('a postgresql:// address', (text) => /^postgres(ql)?:\/\//.test(text));
const folder = defineSetting('a folder', (text) => resolve(text));
const token = defineTextSetting('at least 8 ASCII letters, digits or signs, without spaces', (text) =>
  /^[!-~]{8,}$/.test(text),
);
const timeZone = defineTextSetting('a time zone such as Europe/London', isTimeZone);
const logLevel = defineSetting(`one of ${LOG_LEVELS.join(', ')}`, (text) =>
  LOG_LEVELS.find((level) => level === text.toLowerCase()),
);
const isProxy = (range: string): boolean =>
  isIP(range) > 0 || ipaddr.isValidCIDR(range) || ['loopback', 'linklocal', 'uniquelocal'].includes(range);
const proxies = defineSetting<Settings['TRUST_PROXY']>(
  'true, false, a number of proxies, or their addresses',
  (text) => {
    // `true` means one proxy: to trust every hop would let a client choose its own address.
    const hops = /^\d+$/.test(text) ? +text : Number(SWITCHES.get(text.toLowerCase()));
    if (hops >= 0) return (_address, hop) => hop < hops;
    return text.split(',').every((range) => isProxy(range.trim())) ? text : undefined;
  },
);

/** A computer whose zone is not set, or is not one that Node.js knows, counts its days in UTC. */
function findComputerZone(): string {
  const zone: string | undefined = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return zone && isTimeZone(zone) ? zone : 'UTC';
}

export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  // Windows' `set` keeps a trailing space, and Compose passes an unset variable as an empty one.
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]);
  return {
    ...cleanEnv(
      Object.fromEntries(given),
      {
        PORT: port({ default: 3000 }),
        HOST: host({ default: '127.0.0.1' }),
        PUBLIC_URL: webAddress({ default: undefined }),
        DATABASE_URL: databaseUrl({ default: undefined }),
        DATA_DIR: folder({ default: resolve('data') }),
        DAILY_BACKUPS: onOrOff({ default: true }),
        BACKUP_DIR: folder({ default: undefined }),
        ADMIN_TOKEN: token({ default: undefined }),
        RATE_LIMIT: onOrOff({ default: true }),
        TRUST_PROXY: proxies({ default: false }),
        TIME_ZONE: timeZone({ default: findComputerZone() }),
        SESSION_IDLE_DAYS: days({ default: 14 }),
        RETENTION_DAYS: days({ default: 730 }),
        PUBLIC_SIGN_UP: onOrOff({ default: true }),
        WEBHOOK_ALLOW_PRIVATE: onOrOff({ default: false }),
        LOW_PRIORITY_WORK: onOrOff({ default: true }),
        LOG_LEVEL: logLevel({ default: 'info' }),
      },
      {
        reporter: ({ errors }) => {
          const complaints = Object.entries(errors).map(([name, error]) => `${name} ${error.message}`);
          if (complaints.length) throw new Error(complaints.join('; '));
        },
      },
    ),
  };
}
