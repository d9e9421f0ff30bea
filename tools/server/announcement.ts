import { isIPv6, type AddressInfo } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

type Listening = Pick<AddressInfo, 'address' | 'port'>;
type Interfaces = readonly Pick<NetworkInterfaceInfo, 'address' | 'internal'>[];

const isEverywhere = (address: string): boolean => address === '::' || address === '0.0.0.0';

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/#online`;
}

/** The hosts by which others can reach the server, with the likeliest first. */
function hostsOf(address: string, interfaces: Interfaces): string[] {
  if (!isEverywhere(address)) return [address];
  // A browser cannot open a link-local IPv6 address.
  const outward = interfaces.filter((each) => !each.internal && !/^fe80:/i.test(each.address));
  const hosts = outward.map((each) => each.address);
  return [
    ...hosts.filter((host) => !isIPv6(host)),
    ...hosts.filter((host) => isIPv6(host) && address === '::'),
  ];
}

export function addressToShare({ address, port }: Listening, interfaces: Interfaces): string {
  return urlOf(hostsOf(address, interfaces)[0] ?? 'localhost', port);
}

/** What `breaker serve` prints: who can reach it, and the address to share. */
export function announcement(listening: Listening, interfaces: Interfaces): string[] {
  const { address, port } = listening;
  const url = addressToShare(listening, interfaces);
  if (!isEverywhere(address)) {
    const isLoopback = address === '::1' || address.startsWith('127.');
    const reach = isLoopback ? ', which other computers cannot reach' : '';
    return [`Breaker is at ${url}`, `Listening on ${address} only${reach}.`];
  }
  const [first, ...others] = hostsOf(address, interfaces);
  return [
    first
      ? `Share this address: ${url}`
      : `Breaker is at ${url}, but this computer is on no network.`,
    ...others.map((host) => `                or: ${urlOf(host, port)}`),
    'Listening on all interfaces, so that other computers can connect.',
    'Add --host 127.0.0.1 to keep it to this computer.',
  ];
}

/** The code is drawn for light text on a dark ground, so a terminal is told to use those. */
export function qrCode(url: string, isTerminal: boolean): string {
  const code = renderUnicodeCompact(url, { border: 3 });
  return isTerminal ? code.replace(/.+/g, '\x1b[97;40m$&\x1b[0m') : code;
}
