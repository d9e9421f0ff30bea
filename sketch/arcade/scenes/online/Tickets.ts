import * as v from 'valibot';
import { MOST_SPARE_TOKENS } from '../../formats/protocol/messages';
import { readServerAddress, type ServerAddress } from '../../formats/protocol/server-address';
import { FormatError, parseVersioned } from '../../formats/json/versioned';
import type { Ticket } from '../../online/RoomClient';
import { Store } from '../../platform/kept/Store';

const KEY = 'breaker.online';
const FORMAT = 'breaker-online';
const VERSION = 1;

const word = v.pipe(v.string(), v.maxLength(64));
const MemorySchema = v.object({
  server: v.optional(v.string()),
  /** Newest first. */
  seats: v.array(v.object({ code: word, token: word })),
});
type Memory = v.InferOutput<typeof MemorySchema>;

function recall(store: Store): Memory {
  try {
    return parseVersioned(store.read(KEY) ?? '', FORMAT, VERSION, MemorySchema);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return { seats: [] };
  }
}

function remember(store: Store, { server, seats }: Memory): void {
  const kept = seats.slice(0, MOST_SPARE_TOKENS);
  store.write(KEY, JSON.stringify({ format: FORMAT, version: VERSION, server, seats: kept }));
}

/** What a page needs to get back to its seat: the server's address, and the seats' tokens. */
export class Tickets {
  /** This tab's own, also where the browser refuses all storage. */
  private static inTab?: Memory;
  private readonly session = new Store(() => sessionStorage);

  constructor(private readonly local: Store) {}

  /** The one last typed in this tab, or else the one that served the page. */
  get server(): ServerAddress | undefined {
    return readServerAddress(this.tab.server ?? location.href.replace(/#.*/, ''));
  }

  /** What was last typed in any tab. */
  get lastTyped(): string {
    return recall(this.local).server ?? '';
  }

  /** The code of the room in which this tab last had a seat. */
  get lastRoom(): string | undefined {
    return this.tab.seats[0]?.code;
  }

  useServer({ page }: ServerAddress): void {
    this.tab = { ...this.tab, server: page };
    remember(this.local, { ...recall(this.local), server: page });
  }

  /**
   * The tab's token is taken out of storage while it is in use, so that a duplicate of the tab,
   * which starts with a copy of that storage, becomes another visitor and does not take the seat.
   */
  take(code: string): Ticket {
    const { server, seats } = this.tab;
    this.tab = { server, seats: seats.filter((seat) => seat.code !== code) };
    const spares = recall(this.local).seats.filter((seat) => seat.code === code);
    const token = seats.find((seat) => seat.code === code)?.token;
    return { code, token, spares: spares.map((seat) => seat.token) };
  }

  /** For this tab's next visit, such as after a reload. */
  putBack({ code, token }: Ticket): void {
    if (token) this.tab = { ...this.tab, seats: [{ code, token }, ...this.tab.seats] };
  }

  /** For any tab of this browser, in case this one is closed or crashes. */
  keepSpare({ code, token }: Ticket): void {
    const { server, seats } = recall(this.local);
    if (!token || seats.some((seat) => seat.token === token)) return;
    remember(this.local, { server, seats: [{ code, token }, ...seats] });
  }

  private get tab(): Memory {
    return Tickets.inTab ?? recall(this.session);
  }

  private set tab(memory: Memory) {
    Tickets.inTab = memory;
    remember(this.session, memory);
  }
}
