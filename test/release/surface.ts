import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';

const SAMPLE_SETTINGS = {
  defaults: {},
  all: {
    PORT: '8080',
    HOST: '0.0.0.0',
    PUBLIC_URL: 'https://school.example/maths/',
    DATABASE_URL: 'postgres://oddsbox@db.example/oddsbox',
    DATA_DIR: 'lessons',
    ADMIN_TOKEN: 'chalk-dust',
    RATE_LIMIT: 'off',
    TRUST_PROXY: 'loopback, 192.0.2.0/24',
    TIME_ZONE: 'Europe/London',
    SESSION_IDLE_DAYS: '0.5',
    RETENTION_DAYS: '36500',
    PUBLIC_SIGN_UP: 'false',
    WEBHOOK_ALLOW_PRIVATE: 'true',
    LOG_LEVEL: 'warn',
  },
  'other spellings': {
    PORT: '80 ',
    HOST: '',
    RATE_LIMIT: '0',
    PUBLIC_SIGN_UP: 'No',
    WEBHOOK_ALLOW_PRIVATE: 'yes',
    LOG_LEVEL: 'DEBUG',
  },
};

/** As an object, so that `differences` lets it grow. */
const setOf = (names: string[]) => Object.fromEntries(names.map((name) => [name, true]));

async function settingsOf(root: string) {
  const { readSettings } = await import(join(root, 'dist/platform/settings.js'));
  const read = Object.entries(SAMPLE_SETTINGS).map(([name, environment]) => {
    const settings = readSettings(environment);
    return [name, { ...settings, DATA_DIR: relative('.', settings.DATA_DIR) }];
  });
  return Object.fromEntries(read);
}

/** Each command's flags and the arguments that it needs, from its help. */
function commandsOf(root: string, ...command: string[]): object {
  const help = execFileSync(process.execPath, [join(root, 'dist/main.js'), ...command, '--help'], { encoding: 'utf8' });
  const commands = [...(help.split('Commands:')[1] ?? '').matchAll(/^ {2}([a-z][\w-]*)/gm)].map(([, name]) => name!);
  return {
    needs: /^Usage: .*/.exec(help)![0].split('<').length - 1,
    flags: setOf(help.match(/(?<=^ {2}|, )--?[a-z][\w-]*/gim)!),
    commands: Object.fromEntries(commands.map((name) => [name, commandsOf(root, ...command, name)])),
  };
}

/** The values and types that the client exports, with the members of its classes and interfaces. */
function clientOf(root: string) {
  const file = join(root, 'dist/client/index.d.ts');
  const program = ts.createProgram([file], { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!)
    .map((name) => {
      const symbol = name.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(name) : name;
      const members = checker.getDeclaredTypeOfSymbol(symbol).getProperties();
      return [
        name.name,
        { isValue: Boolean(symbol.flags & ts.SymbolFlags.Value), members: setOf(members.map(({ name }) => name)) },
      ];
    });
  return Object.fromEntries(exported);
}

/** All that a program or an operator can name in the built package at `root`, apart from the API. */
export async function surfaceOf(root: string) {
  const { bin, exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return {
    package: { bin, exports: setOf(Object.keys(exports)) },
    settings: await settingsOf(root),
    command: commandsOf(root),
    client: clientOf(root),
  };
}
