import { Site } from '../../marker/browser/Site';
import type { Files } from '../../submission/Files';
import { fromSource, readyPage } from '../../submission/ready-page';
import { openCopy } from '../marking/stored-files';
import type { MarkedAttempt } from '../store/records';
import type { MarksFolder } from '../grading/MarksFolder';

/** Enough for a tutor with several tabs open. */
const MOST_OPEN = 4;
/** Its origin is a port of its own, so it may keep that origin: games use storage and read their sprites. */
const SANDBOX = 'allow-scripts allow-same-origin allow-modals allow-pointer-lock';
/** Escape gives the keyboard back to the review. WebRTC goes, for the browsers that lack allowlists. */
const HELPER = `<script>
addEventListener('keydown', (event) => event.key === 'Escape' && top.postMessage('leave', '*'), true);
delete window.RTCPeerConnection; delete window.webkitRTCPeerConnection;
</script>`.replaceAll('\n', '');

/** The script goes after the doctype, which must come first. Latin-1 leaves every byte as it is. */
function withHelper(files: Files, page: string): Files {
  const read: Files['read'] = async (path, largest) => {
    const bytes = await files.read(path, largest);
    if (!bytes || path !== page) return bytes;
    const start = /^(\xef\xbb\xbf)?(\s*<!doctype[^>]*>)?/i;
    return Buffer.from(bytes.toString('latin1').replace(start, `$&${HELPER}`), 'latin1');
  };
  return { paths: files.paths, read, close: () => {} };
}

/** Serves submissions for a tutor to play. Each gets an origin that is neither the review's nor another's. */
export class Games {
  private readonly closers: (() => void)[] = [];

  constructor(private readonly store: MarksFolder) {}

  /** Gives the game's address. Only a page at `reviewOrigin` may show it. */
  async serve(attempt: MarkedAttempt, reviewOrigin: string): Promise<string> {
    const copy = await openCopy(this.store, attempt);
    try {
      const handedIn = await readyPage(copy, attempt.result.page ?? attempt.entry);
      // The tutor plays what was marked, which is the source wherever that can be built.
      const source = fromSource(handedIn, handedIn.page === attempt.result.page);
      const { files, page } = (await source.catch(() => undefined)) ?? handedIn;
      const site = new Site(withHelper(files, page), page, {
        'content-security-policy': `default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; form-action 'none'; frame-ancestors 'self' ${reviewOrigin}; sandbox ${SANDBOX}`,
        // The policy above stops requests. This also stops connections that are opened in advance.
        'connection-allowlist': '(response-origin)',
        'cross-origin-resource-policy': 'same-origin',
        // A process of its own, so that an endless loop does not stop the review.
        'origin-agent-cluster': '?1',
        'x-dns-prefetch-control': 'off',
        'cache-control': 'no-store',
      });
      await site.listen();
      this.closers.push(() => [site, copy].forEach((each) => each.close()));
      if (this.closers.length > MOST_OPEN) this.closers.shift()!();
      return site.pageUrl;
    } catch (error) {
      copy.close();
      throw error;
    }
  }

  close(): void {
    for (const close of this.closers.splice(0)) close();
  }
}
