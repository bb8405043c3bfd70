import { expect, test } from '@jest/globals';
import { isPrivateAddress } from './addresses.js';

const isPrivate = (host: string) => isPrivateAddress(new URL(`http://${host}/`).hostname);

test.each([
  ['loopback', '127.0.0.1 127.255.255.254 [::1]'],
  ['loopback, spelt otherwise', '127.1 2130706433 0x7f.0.0.1 0177.0.0.1 127.0.0.1. ①②⑦.0.0.1'],
  ['unspecified', '0 0.0.0.0 [::]'],
  ['private', '10.0.0.1 172.16.0.0 172.31.255.255 192.168.1.1 100.64.0.1 [fc00::1] [fd12::1] [fec0::1]'],
  ['link-local', '169.254.0.1 169.254.255.254 [fe80::1]'],
  ['multicast or reserved', '224.0.0.1 240.0.0.1 255.255.255.255 192.0.2.1 198.18.0.1 [ff02::1] [2001:db8::1]'],
  ['IPv4 inside IPv6', '[::ffff:127.0.0.1] [::ffff:a00:1] [::127.0.0.1] [64:ff9b::a00:1] [2002:a00:1::] [2001::1]'],
])('%s addresses are private', (_kind, hosts) => {
  expect(hosts.split(' ').filter((host) => !isPrivate(host))).toEqual([]);
});

test('the neighbours of the private ranges are public, and names are not judged', () => {
  const hosts = '11.0.0.0 172.15.255.255 172.32.0.0 100.128.0.0 128.0.0.1 [2a00::1] maths.example 10.example';
  expect(hosts.split(' ').filter(isPrivate)).toEqual([]);
});
