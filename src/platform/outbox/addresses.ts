import ipaddr from 'ipaddr.js';

/** The rest of IPv6 is unassigned, local, or a wrapper around an IPv4 address. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** Whether a URL's `hostname` is an address outside the public internet. A name is judged later, on connecting. */
export function isPrivateAddress(hostname: string): boolean {
  const literal = hostname.replace(/^\[|\]$/g, '');
  if (!ipaddr.isValid(literal)) return false;
  const address = ipaddr.parse(literal);
  return address.range() !== 'unicast' || (address.kind() === 'ipv6' && !address.match(GLOBAL_IPV6));
}
