// The browser's limit on the heap leaves typed arrays out, so the page itself keeps count.

/** Reading the memory is slow, so it is read only after this many bytes of new arrays. */
const BYTES_BETWEEN_LOOKS = 32 * 1024 * 1024;
const ARRAYS = /^(ArrayBuffer|(Big)?(Int|Uint|Float)\d+(Clamped)?Array)$/;

/** Calls `look` as arrays pile up, also in a loop that never lets a timer run. */
export function onLargeArrays(look: () => void): void {
  let bytes = 0;
  for (const name of Object.getOwnPropertyNames(window).filter((each) => ARRAYS.test(each))) {
    const counted: ArrayBufferConstructor = new Proxy(Reflect.get(window, name), {
      construct(real, args, target) {
        const array: ArrayBuffer = Reflect.construct(
          real,
          args,
          target === counted ? real : target,
        );
        bytes += array.byteLength;
        if (bytes > BYTES_BETWEEN_LOOKS) {
          bytes = 0;
          look();
        }
        return array;
      },
    });
    // Libraries compare an array's constructor with the global one.
    Reflect.set(counted.prototype, 'constructor', counted);
    Reflect.set(window, name, counted);
  }
}
