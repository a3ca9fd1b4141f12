/** Keeps the page and the browser's history in step. */
import { type Address, follow, formatAddress, parseAddress } from './address.js';

interface Entry {
  /** How far the details were scrolled when the reader left. */
  readonly scroll: number;
}

export interface Navigated {
  show(address: Address, scroll: number): void;
  scroll(): number;
}

export class Navigation {
  address = parseAddress(location.hash);

  constructor(private readonly page: Navigated) {
    document.addEventListener('click', (event) => this.onClick(event));
    addEventListener('popstate', ({ state }) => {
      const [address, entry] = [parseAddress(location.hash), state as Entry | null];
      // Back does not undo a switch of the theme, but an address that was typed in brings its own.
      this.replace(entry ? { ...address, theme: this.address.theme } : address, entry?.scroll ?? 0);
    });
  }

  start(): void {
    this.replace(this.address, 0);
  }

  /** A move that Back undoes. */
  go(link: Address): void {
    const address = follow(this.address, link);
    if (formatAddress(address) !== formatAddress(this.address)) {
      history.replaceState({ scroll: this.page.scroll() } satisfies Entry, '');
      history.pushState(null, '', formatAddress(address));
    }
    this.replace(address, 0);
  }

  /** A change of settings, which makes no entry in the history. */
  set(settings: Address): void {
    this.replace({ ...this.address, ...settings }, 0);
  }

  private replace(address: Address, scroll: number): void {
    this.address = address;
    history.replaceState({ scroll } satisfies Entry, '', formatAddress(address));
    this.page.show(address, scroll);
  }

  private onClick(event: MouseEvent): void {
    const fragment = event.target instanceof Element ? event.target.closest('a')?.getAttribute('href') : undefined;
    if (!fragment || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.go(parseAddress(fragment));
  }
}
