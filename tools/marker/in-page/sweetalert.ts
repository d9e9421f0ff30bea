// Many games announce their endings with SweetAlert from a CDN. This shows each as a plain dialog,
// and accepts it at once. The library's other methods do nothing.

type Options = Partial<Record<'title' | 'text' | 'html' | 'input', unknown>>;

function fire(first: Options | string, second?: unknown): Promise<object> {
  const { title, text, html, input }: Options =
    typeof first === 'object' ? first : { title: first, text: second };
  const parts = [title, text, html].filter((part) => typeof part === 'string');
  const words = parts.join(' ').replace(/<[^>]*>/g, '');
  const value = input ? prompt(words) : confirm(words);
  if (typeof second === 'function') second(value);
  return Promise.resolve({ isConfirmed: true, value });
}

const methods = { fire, mixin: () => library, DismissReason: { cancel: 'cancel', timer: 'timer' } };
const library: object = new Proxy(fire, {
  get: (_, name) => Reflect.get(methods, name) ?? (() => {}),
});
Object.assign(window, { Swal: library, swal: library, sweetAlert: library });

export {};
