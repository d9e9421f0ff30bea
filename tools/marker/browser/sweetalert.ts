// Many games announce their endings with SweetAlert from a CDN. The marker shows those as plain dialogs.

export const SWEETALERT_NAME = 'plain dialogs, in place of SweetAlert';

export const isSweetAlert = ({ pathname }: URL): boolean =>
  /\/sweetalert2?(@[^/]*|(\.all)?(\.min)?\.js)?$/.test(pathname);

/** A script that accepts each dialog at once. The library's other methods do nothing. */
export const SWEETALERT = `{
  const fire = (first, second) => {
    const { title, text, html, input } = typeof first === 'object' ? first : { title: first, text: second };
    const parts = [title, text, html].filter((part) => typeof part === 'string');
    const words = parts.join(' ').replace(/<[^>]*>/g, '');
    const value = input ? prompt(words) : confirm(words);
    if (typeof second === 'function') second(value);
    return Promise.resolve({ isConfirmed: true, value });
  };
  const methods = { fire, mixin: () => library, DismissReason: { cancel: 'cancel', timer: 'timer' } };
  const library = new Proxy(fire, { get: (_, name) => methods[name] ?? (() => {}) });
  window.Swal = window.swal = window.sweetAlert = library;
}
//# sourceURL=sweetalert.js`;
