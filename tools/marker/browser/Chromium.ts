import type { Browser } from 'playwright-core';
import { launchBrowser } from './launch';
import { UsageError } from '../../common/exit';
import { HEAP_MEGABYTES } from '../limits';

/** The one browser that all submissions share. It is started again if one of them brings it down. */
export class Chromium {
  isClosed = false;
  private starting?: Promise<Browser>;

  async get(): Promise<Browser> {
    // After Ctrl+C a submission may still be on its way here, and nobody would close its browser.
    if (this.isClosed) throw new Error('The browser has been closed.');
    const starting = (this.starting ??= this.start());
    const browser = await starting;
    if (browser.isConnected()) return browser;
    if (this.starting === starting) this.starting = undefined;
    return this.get();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.quit();
  }

  /** Ends the browser that is running. The next submission gets a new one. */
  async quit(): Promise<void> {
    const { starting } = this;
    this.starting = undefined;
    await starting?.then((browser) => browser.close()).catch(() => {});
  }

  private start(): Promise<Browser> {
    return launchBrowser({
      // The command handles these itself, so that it can first save what is finished.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
      args: [
        // A trial is over before the best of the compilers has paid for its own time.
        `--js-flags=--max-old-space-size=${HEAP_MEGABYTES} --no-turbofan`,
        '--enable-precise-memory-info',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
        '--autoplay-policy=document-user-activation-required',
      ],
    }).catch((error: Error) => {
      if (error instanceof UsageError) throw error;
      const cause = /sandbox/i.test(error.message)
        ? 'its sandbox is not available here'
        : error.message.split('\n')[0];
      throw new UsageError(
        `The browser could not be started (${cause}). Install Chrome, Edge or Chromium, or set BREAKER_BROWSER to the path of one.`,
      );
    });
  }
}
