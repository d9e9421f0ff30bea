/** A Jest test whose failure ends with what to do about it. */
export function task(title: string, whatToDo: string, check: () => void): void {
  test(title, () => {
    try {
      check();
    } catch (thrown) {
      const error = thrown as Error;
      const isFromGame = /[\\/]sketch[\\/]\S+\.ts:\d/.test(error.stack ?? '');
      const first = isFromGame ? `Mend the error "${error.message.split('\n')[0]}". ` : '';
      const message = `${error.message}\n\nWhat to do: ${first}${whatToDo}`;
      // Jest prints the stack, which begins with a copy of the message.
      error.stack = error.stack?.replace(error.message, () => message);
      error.message = message;
      throw error;
    }
  });
}

/** Like `toBeCloseTo`, with the slack in the value's own unit. */
export function expectNear(value: number | undefined, wanted: number, slack = 1): void {
  expect(value).toBeDefined();
  expect(value).toBeGreaterThanOrEqual(wanted - slack);
  expect(value).toBeLessThanOrEqual(wanted + slack);
}
