import type { NetworkInterfaceInfo } from 'node:os';
import type { Status } from '../../shared/protocol/views';
import { sortBy } from '../../shared/util/lists';
import { t } from '../../shared/words/words';

/** Adapters that a phone in the room cannot reach: containers, virtual machines and VPNs. */
const VIRTUAL =
  /docker|^br-|veth|virbr|vmnet|vmware|vbox|virtualbox|vethernet|wsl|^u?tun|^tap|^wg|tailscale|zerotier|^zt|vpn|awdl|llw/i;
const WIRELESS = /^wl|wi-?fi|wireless|^en0$/i;
const PRIVATE = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;
/** An address that a machine gives itself when no network has answered. */
const SELF_ASSIGNED = /^169\.254\./;

/** This machine's addresses, the likeliest to be on the room's Wi-Fi first. */
export function rankAddresses(adapters: NodeJS.Dict<NetworkInterfaceInfo[]>): Status['addresses'] {
  const all = Object.entries(adapters).flatMap(([adapter, infos = []]) =>
    infos.filter(({ family }) => family === 'IPv4').map(({ address, internal }) => ({ adapter, address, internal })),
  );
  const ranked = sortBy(all, ({ adapter, address, internal }) =>
    [internal, SELF_ASSIGNED.test(address), VIRTUAL.test(adapter), !PRIVATE.test(address), !WIRELESS.test(adapter)].map(
      Number,
    ),
  );
  return ranked.map(({ adapter, address, internal }) => ({
    get adapter(): string {
      return internal ? t('This computer only') : adapter;
    },
    address,
  }));
}
