import { isIPv6, type AddressInfo } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/#online`;
}

/** What `breaker serve` prints: who can reach it, and the address to share. */
export function announcement(
  { address, port }: Pick<AddressInfo, 'address' | 'port'>,
  interfaces: readonly Pick<NetworkInterfaceInfo, 'address' | 'internal'>[],
): string[] {
  if (address !== '::' && address !== '0.0.0.0') {
    const isLoopback = address === '::1' || address.startsWith('127.');
    const reach = isLoopback ? ', which other computers cannot reach' : '';
    return [`Breaker is at ${urlOf(address, port)}`, `Listening on ${address} only${reach}.`];
  }
  // A browser cannot open a link-local IPv6 address.
  const outward = interfaces.filter((each) => !each.internal && !/^fe80:/i.test(each.address));
  const hosts = outward.map((each) => each.address);
  const [first, ...others] = [
    ...hosts.filter((host) => !isIPv6(host)),
    ...hosts.filter((host) => isIPv6(host) && address === '::'),
  ];
  return [
    first
      ? `Share this address: ${urlOf(first, port)}`
      : `Breaker is at ${urlOf('localhost', port)}, but this computer is on no network.`,
    ...others.map((host) => `                or: ${urlOf(host, port)}`),
    'Listening on all interfaces, so that other computers can connect.',
    'Add --host 127.0.0.1 to keep it to this computer.',
  ];
}
