import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import semver from 'semver';

const read = (file: string) => readFileSync(file, 'utf8');
const admitted: string = JSON.parse(read('package.json')).engines.node;
const packages = Object.entries<any>(JSON.parse(read('package-lock.json')).packages);

// Development tools count too, since a clone builds itself with them.
test('every package in the lock file admits every Node.js that Oddsbox does', () => {
  const stricter = packages.filter(([, { engines }]) => engines?.node && !semver.subset(admitted, engines.node));
  expect(stricter.map(([name, { engines }]) => `${name} needs ${engines.node}`)).toEqual([]);
});

test("the Dockerfile's Node.js is admitted", () => {
  const versions = [...read('Dockerfile').matchAll(/^FROM node:([\d.]+)/gm)].map((line) => line[1]!);
  expect(versions.map((version) => semver.intersects(version, admitted))).toEqual([true, true]);
});
